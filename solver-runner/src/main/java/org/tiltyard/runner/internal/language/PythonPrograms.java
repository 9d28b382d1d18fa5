package org.tiltyard.runner.internal.language;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.Program;

/** Runs a Python solver inside {@code host.py}. */
public final class PythonPrograms {
  /** Canvas puts the student before a file's name, and a number after a repeated one. */
  private static final Pattern RENAMED =
      Pattern.compile("[^_]+_(?i:late_)?\\d+_\\d+_(.+?)(?:-\\d+)?\\.py");

  private static final double SLOWNESS = 2;

  private PythonPrograms() {}

  /** Takes the submission's files, and a temporary folder to run them in. */
  public static Program of(List<Path> files, Path folder, ResourceLimits limits)
      throws IOException {
    Path main = copy(files, Files.createDirectory(folder.resolve("python")));
    Path host =
        Files.write(
            folder.resolve("host.py"),
            Resources.toByteArray(Resources.getResource(PythonPrograms.class, "host.py")));
    String python = File.separatorChar == '\\' ? "python" : "python3";
    String megabytes = String.valueOf(limits.processMegabytes());
    return new Program(
        List.of(python, "-B", host.toString(), main.toString(), megabytes),
        requireNonNull(main.getParent()),
        Optional.empty(),
        SLOWNESS,
        List.of());
  }

  /** Lays the files out as their author had them, so that imports work. Returns the solver's. */
  private static Path copy(List<Path> files, Path folder) throws IOException {
    Path root = commonFolder(files);
    Map<Path, String> copies = new LinkedHashMap<>();
    for (Path file : files) {
      Path copy = folder.resolve(root.relativize(file));
      Matcher renamed = RENAMED.matcher(String.valueOf(copy.getFileName()));
      copy = renamed.matches() ? copy.resolveSibling(renamed.group(1) + ".py") : copy;
      String text = Decoding.toText(Files.readAllBytes(file));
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
