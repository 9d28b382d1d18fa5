package org.tiltyard.io.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes files whole or not at all. */
public final class WholeFiles {
  private WholeFiles() {}

  /** Makes the folder now, so that long work does not end in finding that it cannot be saved. */
  public static void prepareFolder(Path folder) throws IOException {
    try {
      Files.delete(Files.createFile(draftIn(Files.createDirectories(folder))));
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  /** Does the same for one file. */
  public static void prepareFile(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw cannotWrite(file, new IOException("it is a folder"));
    }
    prepareFolder(requireNonNull(file.toAbsolutePath().getParent()));
  }

  /** Makes a file's content. */
  public interface Content {
    void writeTo(Path draft) throws IOException;
  }

  /** Makes a text that may be too large to hold. */
  public interface Text {
    void writeTo(Writer out) throws IOException;
  }

  public static void writeText(Path file, Text text) throws IOException {
    write(
        file,
        draft -> {
          try (Writer out = Files.newBufferedWriter(draft)) {
            text.writeTo(out);
          }
        });
  }

  public static void write(Path file, String text) throws IOException {
    write(file, draft -> Files.write(draft, text.getBytes(UTF_8)));
  }

  /** Writes beside the file and then renames, so a failure leaves any old file as it was. */
  public static void write(Path file, Content content) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    Path draft = draftIn(folder);
    // Ctrl-C skips the finally below.
    draft.toFile().deleteOnExit();
    try {
      Files.createDirectories(folder);
      try {
        content.writeTo(draft);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  private static Path draftIn(Path folder) {
    return folder.resolve(".tiltyard-" + UUID.randomUUID() + ".tmp");
  }

  private static IOException cannotWrite(Path path, IOException cause) {
    String reason = cause.getMessage();
    if (cause instanceof AccessDeniedException) {
      reason = "no permission";
    } else if (cause instanceof FileAlreadyExistsException) {
      reason = "a file stands where a folder is needed";
    } else if (cause instanceof FileSystemException failure && failure.getReason() != null) {
      reason = failure.getReason();
    }
    return new IOException(
        "cannot write " + path + " (" + reason + "); choose another place", cause);
  }
}
