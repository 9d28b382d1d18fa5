package org.tiltyard.io.internal.print;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;

/** Shows a piece of the user's text in a message. */
public final class Quoted {
  private static final int MAX_LENGTH = 40;

  private Quoted() {}

  /** Shortens the text, and blanks control characters, which a terminal would treat as commands. */
  public static String of(String text) {
    String shown = Ascii.truncate(text, MAX_LENGTH, "...");
    return '"' + CharMatcher.javaIsoControl().replaceFrom(shown, ' ') + '"';
  }
}
