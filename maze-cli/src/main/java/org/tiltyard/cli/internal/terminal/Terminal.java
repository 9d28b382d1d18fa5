package org.tiltyard.cli.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.io.internal.print.Printable;

/** The three standard streams: results go to the output, and all else to the error stream. */
public final class Terminal {
  /** Whoever read the results has stopped, as {@code head} does. That is no fault. */
  public static final class OutputClosed extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final InputStream in;
  private final Writer out;
  private final PrintWriter err;
  private final boolean interactive;
  private String lastProgress = "";

  /** Takes the streams, and whether a person sees the output on a terminal. */
  public Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
    this.interactive = interactive;
    this.in = in;
    // A PrintStream would hide a full disk.
    this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    this.err = new PrintWriter(err, true, UTF_8);
  }

  public boolean isInteractive() {
    return interactive;
  }

  public boolean allowsColour() {
    return interactive && Strings.isNullOrEmpty(System.getenv("NO_COLOR"));
  }

  /** Opens a file, or standard input for {@code -}. */
  public TextInput open(Path file) {
    TextInput input =
        file.toString().equals("-") ? TextInput.of("standard input", in) : TextInput.open(file);
    return input.reportingTo(message -> tell("tiltyard: " + message));
  }

  public void print(String line) {
    print(List.of(line));
  }

  public void print(List<String> lines) {
    print(lines.stream());
  }

  /** Prints lines of a result, and flushes them, so they stand whatever happens next. */
  public void print(Stream<String> lines) {
    print(
        text -> {
          for (Iterator<String> line = lines.iterator(); line.hasNext(); ) {
            text.append(line.next()).append(System.lineSeparator());
          }
        });
  }

  public void print(WholeFiles.Text text) {
    try {
      text.writeTo(out);
      out.flush();
    } catch (IOException e) {
      // The JDK has no exception type for a closed pipe, so only the message can tell.
      if (String.valueOf(e.getMessage()).matches("(?i).*pipe.*")) {
        throw new OutputClosed();
      }
      throw new UncheckedIOException(
          new IOException("cannot write the results: " + e.getMessage(), e));
    }
  }

  /** Tells the user of progress, a warning or an error. */
  public void tell(String message) {
    err.println(Printable.text(message));
  }

  /** On a terminal, each such line replaces the last. A bar draws its final line twice. */
  synchronized void tellProgress(String line) {
    if (line.equals(lastProgress)) {
      return;
    }
    lastProgress = line;
    err.print(interactive ? "\r" + line : line + System.lineSeparator());
    err.flush();
  }
}
