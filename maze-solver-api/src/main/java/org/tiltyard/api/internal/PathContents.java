package org.tiltyard.api.internal;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * Tells what a path holds: compiled solvers, sources, or both, as a project that was built does.
 */
public record PathContents(Path path) {
  public static final String SERVICES_FOLDER = "META-INF/services/";

  private static final Pattern SOURCE =
      Pattern.compile("(?i).*\\.(?:java|py|ipynb|cpp|cc|cxx|js|mjs|cjs)");
  private static final int MAX_DEPTH = 20;

  /**
   * A jar or a folder of classes.
   *
   * @param origin the path by which the user knows the classes, which for a built project is the
   *     project's folder
   */
  public record Compiled(Path classes, Path origin) {}

  /** Returns the path's last part. For the path "." that is the name of the current folder. */
  public String name() {
    return String.valueOf(path.toAbsolutePath().normalize().getFileName());
  }

  /**
   * Returns the jars and class folders. A path that holds none is returned for its loader to
   * explain.
   */
  public List<Compiled> compiled() throws IOException {
    if (isProject()) {
      return List.of(new Compiled(path.resolve("target").resolve("classes"), path));
    }
    List<Path> parts = new ArrayList<>(jars());
    if (parts.isEmpty() || isClassFolder()) {
      parts.add(0, path);
    }
    return parts.stream().map(part -> new Compiled(part, part)).toList();
  }

  /** Returns whether the path is or holds source files, or is an archive that is no jar. */
  public boolean hasSources() throws IOException {
    if ((isArchive() || isSourceSavedAsText()) && Files.isRegularFile(path)) {
      return !isJarByAnotherName();
    }
    return lastChange(path, SOURCE).isPresent();
  }

  public boolean isArchive() {
    return name().matches("(?i).*\\.(?:zip|tar|tgz|tar[^.]*\\.gz)");
  }

  /** Returns whether an editor or a course site has added ".txt" to a source file's name. */
  public boolean isSourceSavedAsText() {
    return name().matches(SOURCE.pattern() + "\\.txt");
  }

  /** Returns whether the path has compiled solvers that can stand for any sources beside them. */
  public boolean isBuilt() throws IOException {
    if (!isProject()) {
      return isClassFolder() || !jars().isEmpty();
    }
    // Classes from before the last edit would silently stand for an older solver.
    OptionalLong built = lastChange(compiled().get(0).classes(), Pattern.compile(".*\\.class"));
    return built.isPresent()
        && built.getAsLong() >= lastChange(path.resolve("src/main"), SOURCE).orElse(0);
  }

  public boolean isClassFolder() {
    return Files.isDirectory(path.resolve(SERVICES_FOLDER));
  }

  private boolean isProject() {
    return Files.isRegularFile(path.resolve("pom.xml"));
  }

  private List<Path> jars() throws IOException {
    return Files.isDirectory(path)
        ? MoreFiles.listFiles(path).stream()
            .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
            .sorted()
            .toList()
        : List.of();
  }

  private boolean isJarByAnotherName() {
    try (ZipFile zip = new ZipFile(path.toFile())) {
      return zip.stream().anyMatch(entry -> entry.getName().startsWith(SERVICES_FOLDER));
    } catch (IOException noZip) {
      return false;
    }
  }

  private static OptionalLong lastChange(Path root, Pattern names) throws IOException {
    try (Stream<Path> files =
        Files.exists(root) ? Files.walk(root.toRealPath(), MAX_DEPTH) : Stream.empty()) {
      return files
          .filter(file -> names.matcher(file.toString()).matches())
          .mapToLong(file -> file.toFile().lastModified())
          .max();
    }
  }
}
