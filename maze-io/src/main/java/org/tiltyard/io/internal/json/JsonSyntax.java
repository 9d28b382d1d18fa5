package org.tiltyard.io.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.google.common.base.CharMatcher;
import org.tiltyard.model.Limits;

/** Sets up the JSON parser, and puts its complaints into a user's words. */
final class JsonSyntax {
  /** Far above the longest row, and low enough that an endless string is refused at once. */
  private static final int MAX_STRING = 1 << 20;

  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(MAX_STRING).build())
          .build();

  private JsonSyntax() {}

  static String explain(JsonProcessingException failure) {
    String message = String.valueOf(failure.getOriginalMessage());
    if (message.startsWith("String value length")) {
      return "a string has over a million characters; the limit for a row is " + Limits.MAX_SIDE;
    }
    if (message.contains("end-of-input")) {
      return "the input ends too early; close every quote and bracket";
    }
    if (message.contains("CTRL-CHAR, code 10")) {
      return "a string runs past the end of its line; close its quote";
    }
    String brief =
        message.replaceAll(" \\(code [^)]*\\)+| \\(for \\w+ starting at .*|, from `[^`]*`", "");
    return CharMatcher.javaIsoControl().removeFrom(brief)
        + "; check the commas, quotes and brackets";
  }
}
