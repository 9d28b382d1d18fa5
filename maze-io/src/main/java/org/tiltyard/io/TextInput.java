package org.tiltyard.io;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.tiltyard.io.internal.text.Source;

/**
 * A file or stream of text, with any line ends, in UTF-8, in UTF-16 with a byte order mark, or in
 * an older encoding that its bytes give away. It is read once, a little at a time, so it may be
 * larger than memory.
 */
public final class TextInput implements AutoCloseable {
  final Source source;

  private TextInput(Source source) {
    this.source = source;
  }

  /** Opens a file. Messages call it by this path. */
  public static TextInput open(Path file) {
    return new TextInput(Source.open(file, InputException::new));
  }

  /** Wraps a stream. Messages call it by that name. */
  public static TextInput of(String name, InputStream bytes) {
    return new TextInput(Source.of(name, bytes, InputException::new));
  }

  /** Wraps a text. Messages call it by that name. */
  public static TextInput of(String name, String text) {
    return new TextInput(Source.of(name, text, InputException::new));
  }

  /**
   * Sends the listener what a reader has to say of this input: how it was read, and what was passed
   * over. Each message is one line, and begins with {@code note:} or {@code warning:}. With no
   * listener they go to standard error.
   */
  @CanIgnoreReturnValue
  public TextInput reportingTo(Consumer<String> listener) {
    source.notes().sendTo(listener);
    return this;
  }

  @Override
  public void close() {
    source.close();
  }
}
