package org.tiltyard.io.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Optional;
import java.util.UUID;

/**
 * Writes a regular file atomically, so that it is written whole or not at all, and keeps its
 * permissions. For a symbolic link, the link's target is written. A FIFO or a device is written
 * directly.
 */
public final class WholeFiles {
  private static final int MAX_LINKS = 40;

  private WholeFiles() {}

  /**
   * Creates the folder and checks that it is writable, so that a command fails before its long work
   * and not after.
   */
  public static void prepareFolder(Path folder) throws IOException {
    try {
      Files.delete(Files.createFile(temporaryFileIn(ensureFolder(folder))));
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  /** Creates a file's folder and checks that it is writable, as {@link #prepareFolder} does. */
  public static void prepareFile(Path file) throws IOException {
    Optional<Path> regular;
    try {
      regular = regularFileBehind(file);
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
    if (regular.isPresent()) {
      prepareFolder(requireNonNull(regular.get().getParent()));
    }
  }

  /** Writes a file's content to a stream. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes a text that may be too large to hold in memory. */
  public interface Text {
    void writeTo(Writer out) throws IOException;
  }

  public static void writeText(Path file, Text text) throws IOException {
    write(
        file,
        bytes -> {
          Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
          text.writeTo(out);
          out.flush();
        });
  }

  public static void write(Path file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  public static void write(Path file, Content content) throws IOException {
    try {
      Optional<Path> regular = regularFileBehind(file);
      if (regular.isPresent()) {
        replace(regular.get(), content);
      } else {
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
          content.writeTo(out);
        }
      }
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  /** Follows links to a regular file, which need not exist yet. Returns none for anything else. */
  private static Optional<Path> regularFileBehind(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("it is a folder");
    }
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Path target = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      Path folder = requireNonNull(target.getParent()).toRealPath();
      // A link under /proc stands for a file that is already open, as when the shell has redirected
      // the output.
      if (folder.startsWith("/proc")) {
        return Optional.empty();
      }
      if (links == MAX_LINKS) {
        throw new IOException("its links form a loop");
      }
      target = folder.resolve(Files.readSymbolicLink(target));
    }
    return Optional.of(target);
  }

  /**
   * Writes a temporary file in the same folder and then renames it, so a failure leaves any old
   * file as it was.
   */
  private static void replace(Path file, Content content) throws IOException {
    Path temporary = temporaryFileIn(ensureFolder(requireNonNull(file.getParent())));
    // Ctrl-C skips the finally below.
    temporary.toFile().deleteOnExit();
    try {
      try (OutputStream out = Files.newOutputStream(temporary)) {
        if (Files.exists(file)
            && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
        }
        content.writeTo(out);
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /**
   * Tests for the folder first, because on JDK 17 creating a folder fails if its name is a link to
   * a folder.
   */
  private static Path ensureFolder(Path folder) throws IOException {
    return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
  }

  private static Path temporaryFileIn(Path folder) {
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
