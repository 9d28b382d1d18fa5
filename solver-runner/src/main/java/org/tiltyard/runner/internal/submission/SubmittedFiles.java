package org.tiltyard.runner.internal.submission;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.tiltyard.runner.internal.Fault;

/** Lists the files of a submission, without what tools leave lying about. */
public final class SubmittedFiles {
  static final int MAX_FILES = 5000;
  static final long MAX_BYTES = 50 << 20;

  /** A Python environment has this file, whatever its folder is called. */
  static final String VENV_MARK = "pyvenv.cfg";

  private static final Set<String> CLUTTER =
      Set.of(
          "__MACOSX",
          "__pycache__",
          "target",
          "venv",
          "site-packages",
          "node_modules",
          "Thumbs.db",
          "desktop.ini");

  private SubmittedFiles() {}

  public static boolean isClutter(Path path) {
    return isClutter(String.valueOf(path.getFileName())) || Files.exists(path.resolve(VENV_MARK));
  }

  static boolean isClutter(String name) {
    return (name.startsWith(".") && !name.matches("\\.\\.?")) || CLUTTER.contains(name);
  }

  /** Returns the regular files at or under a path, in order. Links within it are not followed. */
  public static List<Path> under(Path root) throws IOException, Fault {
    Path start = root.toRealPath();
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        start,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(start) && isClutter(folder)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && (file.equals(start) || !isClutter(file))) {
              files.add(file);
            }
            return files.size() > MAX_FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
          }
        });
    if (files.size() > MAX_FILES
        || files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_BYTES) {
      throw tooLarge();
    }
    Collections.sort(files);
    return files;
  }

  static Fault tooLarge() {
    return new Fault(
        Fault.Kind.DOES_NOT_BUILD,
        "the submission is past the limit of "
            + MAX_FILES
            + " files or "
            + (MAX_BYTES >> 20)
            + " MB; hand in only the sources");
  }
}
