package org.tiltyard.io.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A named input. It is read a little at a time, so it may be larger than memory, and a pipe's
 * writer may wait for an answer. A reader may try its bytes first, and then go back and take it as
 * text.
 */
public final class Source implements AutoCloseable {
  private final String name;
  private final RewindableStream bytes;
  private final boolean isUtf8;
  private final Function<String, IllegalArgumentException> refusal;
  private final Notes notes;
  private int markedLine = 1;
  private @Nullable TextCursor text;

  private Source(
      String name,
      RewindableStream bytes,
      boolean isUtf8,
      Function<String, IllegalArgumentException> refusal) {
    this.name = name;
    this.bytes = bytes;
    this.isUtf8 = isUtf8;
    this.refusal = refusal;
    notes = new Notes(name);
  }

  /** Opens a file. {@code refusal} makes the exception for a message about it. */
  public static Source open(Path file, Function<String, IllegalArgumentException> refusal) {
    if (Files.isDirectory(file)) {
      throw refusal.apply(file + ": this is a folder; name a file in it");
    }
    try {
      return new Source(file.toString(), RewindableStream.open(file), false, refusal);
    } catch (IOException e) {
      throw refusal.apply(file + ": " + explain(e));
    }
  }

  public static Source of(
      String name, InputStream bytes, Function<String, IllegalArgumentException> refusal) {
    return new Source(name, new RewindableStream(bytes, null), false, refusal);
  }

  public static Source of(
      String name, String text, Function<String, IllegalArgumentException> refusal) {
    InputStream bytes = new ByteArrayInputStream(text.getBytes(UTF_8));
    return new Source(name, new RewindableStream(bytes, null), true, refusal);
  }

  public String name() {
    return name;
  }

  public Notes notes() {
    return notes;
  }

  /** Returns whether the input can still be read from the mark, which is at first its beginning. */
  public boolean canRewind() {
    return text == null && bytes.canRewind();
  }

  /** Says that nothing before that byte, which is on that line, will be read again. */
  public void mark(long offset, int line) {
    bytes.markAt(offset);
    markedLine = line;
  }

  /** Returns the bytes from the mark. */
  public InputStream bytes() {
    try {
      bytes.rewind();
      return bytes;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Returns the text, which at the first call begins at the mark. */
  public TextCursor text() {
    if (text == null) {
      try {
        Charset charset =
            isUtf8
                ? UTF_8
                : Decoding.charsetOf(ByteStreams.limit(bytes(), RewindableStream.MAX_KEPT));
        text =
            new TextCursor(
                this, new CleanReader(new InputStreamReader(bytes(), charset)), markedLine);
      } catch (IOException e) {
        throw unreadable(e);
      }
      bytes.stopKeeping();
    }
    return text;
  }

  public IllegalArgumentException error(@Nullable String fault) {
    return refusal.apply(name + ": " + fault);
  }

  public IllegalArgumentException error(int line, @Nullable String fault) {
    return refusal.apply(where(line) + ": " + fault);
  }

  public String where(int line) {
    return name + ", line " + line;
  }

  public IllegalArgumentException unreadable(IOException cause) {
    return error(explain(cause));
  }

  private static String explain(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "there is no such file; check the path";
    }
    if (cause instanceof Decoding.NotText) {
      return String.valueOf(cause.getMessage());
    }
    String reason = cause instanceof AccessDeniedException ? "no permission" : cause.getMessage();
    return "it cannot be read (" + reason + ")";
  }

  @Override
  public void close() {
    try {
      bytes.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
