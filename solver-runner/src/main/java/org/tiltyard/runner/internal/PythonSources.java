package org.tiltyard.runner.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.Encodings;

/** Lays a Python submission out as its author had it, so that its imports work. */
final class PythonSources {
  /** Canvas puts the student before a file's name, and a number after a repeated one. */
  private static final Pattern RENAMED =
      Pattern.compile("[^_]+_(?i:late_)?\\d+_\\d+_(.+?)(?:-\\d+)?\\.py");

  private PythonSources() {}

  /** Copies the files into the folder, and returns the copy that holds the solver. */
  static Path copy(List<Path> files, Path folder) throws IOException {
    Path root = commonFolder(files);
    Map<Path, String> copies = new LinkedHashMap<>();
    for (Path file : files) {
      Path copy = folder.resolve(root.relativize(file));
      Matcher renamed = RENAMED.matcher(String.valueOf(copy.getFileName()));
      copy = renamed.matches() ? copy.resolveSibling(renamed.group(1) + ".py") : copy;
      String text = Encodings.readString(file);
      Files.createDirectories(copy.getParent());
      copies.put(Files.writeString(copy, text), text);
    }
    // A test file names the function too, but does not define it.
    Comparator<Map.Entry<Path, String>> likelihood =
        Comparator.comparing(
                (Map.Entry<Path, String> copy) -> copy.getValue().contains("def ball_position"))
            .thenComparing(copy -> copy.getValue().contains("ball_position"))
            .thenComparing(copy -> copy.getKey().endsWith("solution.py"))
            .thenComparing(copy -> -copy.getKey().getNameCount());
    return Collections.max(copies.entrySet(), likelihood).getKey();
  }

  private static Path commonFolder(List<Path> files) {
    Path root = requireNonNull(files.get(0).getParent());
    for (Path file : files) {
      while (!file.startsWith(root)) {
        root = requireNonNull(root.getParent());
      }
    }
    return root;
  }
}
