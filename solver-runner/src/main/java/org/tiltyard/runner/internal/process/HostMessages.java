package org.tiltyard.runner.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;

/**
 * The lines between the judge and a host. A request is a word and its argument. A host's standard
 * output also carries what the solver prints, so its own messages begin with a marker.
 */
public final class HostMessages {
  static final String MARKER = "@tiltyard ";

  // Requests.
  public static final String USE = "use";

  /** The host reads the question, says that it {@link #BEGAN}, and answers. */
  public static final String SOLVE = "solve";

  /** The host reads the question and answers. */
  public static final String ASK = "ask";

  /** The same, but the answer follows the nanoseconds that it took. */
  public static final String TIME = "time";

  /**
   * The question follows a limit and a {@link Counted.Detail}, and the reply is a {@link Counted}.
   */
  public static final String COUNT = "count";

  // Messages. A fault's word is the name of its kind.
  public static final String BEGAN = "began";
  public static final String OK = "ok";

  /** Among the solvers that a host first lists, a line that begins so names what runs them. */
  static final String RUNTIME = "runtime ";

  private HostMessages() {}

  public static String encode(String word, String text) {
    return "\n"
        + MARKER
        + word
        + " "
        + Base64.getEncoder().encodeToString(text.getBytes(UTF_8))
        + "\n";
  }

  public static String encode(Fault fault) {
    return encode(fault.kind().name(), fault.detail());
  }

  public static String wordOf(String line) {
    int space = line.indexOf(' ');
    return space < 0 ? line : line.substring(0, space);
  }

  public static String argumentOf(String line) {
    return line.substring(Math.min(line.length(), wordOf(line).length() + 1));
  }

  static String textOf(String message) throws Fault {
    try {
      return new String(Base64.getDecoder().decode(argumentOf(message).strip()), UTF_8);
    } catch (IllegalArgumentException e) {
      throw new Fault(Fault.Kind.GARBLED_ANSWER);
    }
  }
}
