package org.tiltyard.compare.internal.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.tiltyard.model.InvalidProblemException;

/** {@link Results} as {@code results.json}. */
public final class ResultsFile {
  private static final int MAX_BYTES = 50 << 20;
  private static final ObjectMapper MAPPER =
      new ObjectMapper()
          .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private ResultsFile() {}

  public static String toJson(Results results) throws IOException {
    return MAPPER.writeValueAsString(results) + "\n";
  }

  /** Returns a part of the results by the names that the file has for its fields. */
  public static Map<String, Object> fieldsOf(Record part) {
    return MAPPER.convertValue(part, new TypeReference<>() {});
  }

  public static Results read(Path file) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
      throw new InvalidProblemException(
          file + ": there is no such file, or it is past the limit of 50 MB");
    }
    try {
      JsonNode json = MAPPER.readTree(file.toFile());
      int version = json.path("format_version").asInt();
      if (version < 1 || version > Results.VERSION) {
        throw new InvalidProblemException(
            file
                + (version > Results.VERSION
                    ? " has version " + version + "; update Tiltyard"
                    : " is not the results.json of a bench run"));
      }
      return MAPPER.treeToValue(json, Results.class);
    } catch (CharConversionException e) {
      throw new InvalidProblemException(file + " is not a valid results.json: it is not text");
    } catch (JsonProcessingException e) {
      throw new InvalidProblemException(
          file
              + " is not a valid results.json: "
              + (e.getCause() instanceof IllegalArgumentException refusal
                  ? refusal.getMessage()
                  : e.getOriginalMessage()));
    }
  }
}
