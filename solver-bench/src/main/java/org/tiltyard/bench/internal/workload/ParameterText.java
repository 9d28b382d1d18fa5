package org.tiltyard.bench.internal.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import java.net.URLDecoder;

/**
 * Fits a user's text into a JMH parameter. JMH splits values at commas, and tools that read its
 * results split them at spaces, so such characters are percent-encoded as in a URL.
 */
public final class ParameterText {
  private static final Escaper ESCAPER = new PercentEscaper("-_.:/#", false);

  private ParameterText() {}

  public static String escape(String text) {
    return ESCAPER.escape(text);
  }

  public static String unescape(String parameter) {
    // The decoder would read a typed plus sign as a space.
    return URLDecoder.decode(parameter.replace("+", "%2B"), UTF_8);
  }
}
