package org.tiltyard.web.internal.pony;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.io.internal.text.WholeNumbers;

/** The JSON object in a request. Clients differ, so a number may come in quotes. */
public final class RequestBody {
  static final int MAX_BYTES = 4096;

  private static final ObjectMapper MAPPER =
      new ObjectMapper()
          .enable(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  private final JsonNode json;

  private RequestBody(JsonNode json) {
    this.json = json;
  }

  /** Reads no further than the limit, whatever length the request claims. */
  public static byte[] bytesOf(Context request) throws IOException {
    byte[] bytes = request.bodyInputStream().readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new HttpError(413, "The body is over the limit of " + MAX_BYTES + " bytes");
    }
    return bytes;
  }

  public static RequestBody of(Context request, String example) throws IOException {
    byte[] bytes = bytesOf(request);
    String fault = "it is not an object";
    try {
      JsonNode json = MAPPER.readTree(bytes);
      if (json.isObject()) {
        return new RequestBody(json);
      }
    } catch (IOException e) {
      fault = "it is not valid JSON";
    }
    throw HttpError.badRequest("Bad body: " + fault + ". Send JSON such as " + example);
  }

  public Optional<String> text(String field) {
    JsonNode value = json.path(field);
    if (value.isMissingNode() || value.isNull()) {
      return Optional.empty();
    }
    return Optional.of(value.isValueNode() ? value.asText().strip() : value.toString());
  }

  Optional<Long> wholeNumber(String field) {
    return parsed(field, WholeNumbers::parse, "a whole number");
  }

  Optional<Double> number(String field) {
    return parsed(field, Double::valueOf, "a number");
  }

  boolean flag(String field) {
    String text = text(field).orElse("false");
    if (!text.matches("(?i)true|false")) {
      throw HttpError.badRequest(field + " should be true or false");
    }
    return Boolean.parseBoolean(text);
  }

  private <T> Optional<T> parsed(String field, Function<String, T> parser, String kind) {
    try {
      return text(field).map(parser);
    } catch (IllegalArgumentException e) {
      throw HttpError.badRequest(field + " should be " + kind);
    }
  }
}
