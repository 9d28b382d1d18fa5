package org.tiltyard.runner.internal.submission;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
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
    List<Path> files = new ArrayList<>();
    addFiles(root.toRealPath(), files);
    if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_BYTES) {
      throw tooLarge();
    }
    Collections.sort(files);
    return files;
  }

  private static void addFiles(Path path, List<Path> files) throws IOException, Fault {
    BasicFileAttributes kind =
        Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    if (kind.isDirectory()) {
      for (Path entry : MoreFiles.listFiles(path)) {
        if (!isClutter(entry)) {
          addFiles(entry, files);
        }
      }
    } else if (kind.isRegularFile()) {
      files.add(path);
      if (files.size() > MAX_FILES) {
        throw tooLarge();
      }
    }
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
