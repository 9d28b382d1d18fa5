package org.tiltyard.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import org.tiltyard.io.internal.content.MazeFile;

/** Text as a reader's input. */
final class Inputs {
  private Inputs() {}

  static TextInput of(String text) {
    return of(text.getBytes(UTF_8));
  }

  /**
   * The reader's notes are dropped unless a test listens, since they would flood the build's log.
   */
  static TextInput of(byte[] bytes) {
    return TextInput.of("in", new ByteArrayInputStream(bytes)).reportingTo(note -> {});
  }

  /** The same text as editors on different systems save it. */
  static List<byte[]> savedForms(String text) {
    return List.of(
        text.getBytes(UTF_8),
        ("\uFEFF" + text).getBytes(UTF_8),
        ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_16LE),
        ("\uFEFF" + text).getBytes(UTF_16BE),
        text.replace("\n", "\r").getBytes(UTF_8),
        text.replace(' ', '\u00A0').getBytes(UTF_8),
        ("\n \n" + text.replace("\n", " \t\n") + "\n\n").getBytes(UTF_8),
        ("// saved today\n```text\n" + text + "\n```\n").getBytes(UTF_8),
        text.replace(',', '\uFF0C').getBytes(UTF_8),
        text.strip().getBytes(UTF_8));
  }

  /** A stream that repeats its second part for ever. */
  static TextInput endless(String opening, String repeated) {
    return TextInput.of(
        "in",
        new InputStream() {
          private long position;

          @Override
          public int read() {
            long past = position++ - opening.length();
            return past < 0
                ? opening.charAt((int) position - 1)
                : repeated.charAt((int) (past % repeated.length()));
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            for (int i = 0; i < length; i++) {
              bytes[offset + i] = (byte) read();
            }
            return length;
          }
        });
  }

  /** Returns the rows, separated by slashes, with S on the start and G on each goal. */
  static String drawn(MazeFile file) {
    List<char[]> rows = file.maze().toRows().stream().map(String::toCharArray).toList();
    file.goals().forEach(goal -> rows.get(goal.row())[goal.col()] = 'G');
    file.start().ifPresent(start -> rows.get(start.row())[start.col()] = 'S');
    return rows.stream().map(String::new).collect(joining("/"));
  }
}
