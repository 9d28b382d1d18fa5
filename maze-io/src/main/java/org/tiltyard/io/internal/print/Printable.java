package org.tiltyard.io.internal.print;

import java.util.regex.Pattern;

/** Makes another program's output safe to show. */
public final class Printable {
  /** The characters that a terminal would treat as commands, or that XML cannot hold. */
  private static final Pattern UNSAFE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069\\uFFFE\\uFFFF&&[^\n\t]]");

  private Printable() {}

  /** Keeps line ends and tabs, and replaces every other control character. */
  public static String text(String text) {
    return UNSAFE.matcher(text.replace("\r\n", "\n")).replaceAll("?");
  }

  public static String line(String text) {
    return text(text).replace('\n', ' ').replace('\t', ' ');
  }
}
