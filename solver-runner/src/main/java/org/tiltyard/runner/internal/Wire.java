package org.tiltyard.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;

/**
 * The lines between the judge and a host. A request is a word and its argument. A host's standard
 * output also carries what the solver prints, so its own messages begin with a marker.
 */
public final class Wire {
  static final String MARKER = "@tiltyard ";

  // Requests.
  static final String USE = "use";

  /** The host reads the question, says that it {@link #BEGAN}, and answers. */
  static final String SOLVE = "solve";

  /** The host reads the question and answers. */
  static final String ASK = "ask";

  /** The same, but the answer follows the nanoseconds that it took. */
  static final String TIME = "time";

  // Messages. A failure's word is its verdict.
  static final String BEGAN = "began";
  public static final String OK = "ok";

  private Wire() {}

  public static String encode(String word, String text) {
    return "\n"
        + MARKER
        + word
        + " "
        + Base64.getEncoder().encodeToString(text.getBytes(UTF_8))
        + "\n";
  }

  static String wordOf(String line) {
    int space = line.indexOf(' ');
    return space < 0 ? line : line.substring(0, space);
  }

  static String argumentOf(String line) {
    return line.substring(Math.min(line.length(), wordOf(line).length() + 1));
  }

  static String textOf(String message) throws Fault {
    try {
      return new String(Base64.getDecoder().decode(argumentOf(message).strip()), UTF_8);
    } catch (IllegalArgumentException e) {
      throw new Fault(Verdict.RTE, "something printed into the middle of its answer");
    }
  }
}
