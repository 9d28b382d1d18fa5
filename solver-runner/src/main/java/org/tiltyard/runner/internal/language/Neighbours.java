package org.tiltyard.runner.internal.language;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.runner.internal.Fault;

/**
 * The sources that a file imports from its own folder or below, directly or through one another.
 *
 * <p>A confined solver can read them, so they are never anything but sources, nor outside that
 * folder. For Java the folder is the one in which the file's package begins.
 *
 * @param root that folder
 * @param files the file itself, and then those sources
 */
public record Neighbours(Path root, List<Path> files) {
  private static final Pattern PYTHON_IMPORT =
      Pattern.compile(
          "(?m)(?:^|[;:])[ \\t]*(?:from +(\\.*) *([\\w.]*) +)?import\\b *(\\([^)]*|[^#;\\n]*)",
          Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern JAVASCRIPT_IMPORT =
      Pattern.compile("\\b(?:require|import|from)[\\s(]*[\"'`](\\.\\.?/[^\"'`\\n]*)");
  private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*# *include *\"([^\"\\n]+)\"");
  private static final Pattern JAVA_NAME = Pattern.compile("\\p{javaJavaIdentifierPart}+");
  private static final Pattern JAVA_TYPE =
      Pattern.compile("\\b(?:class|interface|enum|record)\\s+(\\w+)");
  private static final Pattern JAVA_PACKAGE = Pattern.compile("\\bpackage\\s+([\\w.]+)");
  private static final Pattern JAVA_IMPORT =
      Pattern.compile("\\bimport\\s+(?:static\\s+)?([\\w.]+?)(?:\\.[A-Z*]|\\s*;)");
  private static final Pattern SOURCE =
      Pattern.compile(
          "(?i).*\\.(?:java|py|[cm]?js|cc?|[chit]pp|[ch]xx|hh?|inc|inl)|package\\.json");

  /** Takes a regular file. One that is no source has no neighbours. */
  public static Neighbours of(Path named) throws IOException, Fault {
    Path file = named.toRealPath();
    Path folder = requireNonNull(file.getParent());
    Optional<Language> language = Language.of(file);
    if (language.isEmpty()) {
      return new Neighbours(folder, List.of(file));
    }
    Path root = language.get() == Language.JAVA ? packageRoot(file) : folder;
    List<Path> found = new ArrayList<>(List.of(file));
    for (int next = 0; next < found.size(); next++) {
      for (Path each : candidates(language.get(), found.get(next), root).toList()) {
        Path path = each.normalize();
        if (!found.contains(path)
            && Files.isRegularFile(path)
            && path.startsWith(root)
            && path.toRealPath().startsWith(root)
            && SOURCE.matcher(String.valueOf(path.toRealPath().getFileName())).matches()) {
          found.add(path);
        }
      }
    }
    return new Neighbours(root, List.copyOf(found));
  }

  /** Returns each path that an import of the file could mean. */
  private static Stream<Path> candidates(Language language, Path file, Path root)
      throws IOException, Fault {
    String text = file.toString().endsWith(".ipynb") ? Notebook.codeOf(file) : textOf(file);
    Path folder = requireNonNull(file.getParent());
    return switch (language) {
      case JAVA -> ofJava(Language.codeOf(text), folder, root);
      case PYTHON ->
          PYTHON_IMPORT
              .matcher(text.replaceAll("\\\\\\R", " "))
              .results()
              .flatMap(statement -> ofPython(statement, folder, root));
      // A header's functions are defined in the source file of the same name.
      case CPP ->
          includesOf(file)
              .flatMap(
                  header -> {
                    String stem = header.toString().replaceFirst("\\.h\\w*$", "");
                    return Stream.concat(
                        Stream.of(header), within(folder, stem, ".cpp", ".cc", ".cxx"));
                  });
      // Node learns from package.json whether an imported .js file is a module.
      case JAVASCRIPT ->
          groups(JAVASCRIPT_IMPORT, text)
              .flatMap(
                  name ->
                      Stream.concat(
                          within(folder, name, "", ".js", "/index.js"),
                          within(folder, "package.json", "")));
    };
  }

  /** Returns what a C++ file itself includes by a name in quotes. */
  static Stream<Path> includesOf(Path file) throws IOException {
    return groups(INCLUDE, textOf(file))
        .flatMap(name -> within(requireNonNull(file.getParent()), name, ""));
  }

  private static Stream<Path> ofPython(MatchResult statement, Path folder, Path root) {
    int dots = Strings.nullToEmpty(statement.group(1)).length();
    Path base = dots == 0 ? root : folder.resolve("../".repeat(dots - 1));
    List<String> modules = new ArrayList<>();
    for (String name : Splitter.on(',').split(statement.group(3).replaceAll("#.*|\\(", ""))) {
      // Importing a.b.c also imports the packages a and a.b.
      String dotted = Strings.nullToEmpty(statement.group(2)) + "." + name.strip();
      String path = ".";
      for (String part : Splitter.on('.').omitEmptyStrings().split(dotted)) {
        path += "/" + part.replaceFirst("(?s)\\s.*", "");
        modules.add(path);
      }
    }
    return modules.stream().flatMap(module -> within(base, module, ".py", "/__init__.py"));
  }

  /** A class of the same package needs no import, so any name in the code may be a neighbour's. */
  private static Stream<Path> ofJava(String code, Path folder, Path root) {
    Set<String> declared = groups(JAVA_TYPE, code).collect(Collectors.toSet());
    List<Path> packages =
        Stream.concat(
                Stream.of(folder),
                groups(JAVA_IMPORT, code).flatMap(name -> within(root, name.replace('.', '/'), "")))
            .filter(Files::isDirectory)
            .toList();
    return JAVA_NAME
        .matcher(code)
        .results()
        .map(MatchResult::group)
        .distinct()
        .filter(name -> !declared.contains(name))
        .flatMap(name -> packages.stream().flatMap(place -> within(place, name, ".java")));
  }

  private static Path packageRoot(Path file) throws IOException {
    Path folder = requireNonNull(file.getParent());
    Matcher declaration = JAVA_PACKAGE.matcher(Language.codeOf(textOf(file)));
    String name = declaration.find() ? declaration.group(1).replace('.', '/') : "";
    return !name.isEmpty() && folder.endsWith(name)
        ? folder.resolve(name.replaceAll("[^/]+", "..")).normalize()
        : folder;
  }

  private static Stream<Path> within(Path folder, String name, String... endings) {
    try {
      return Stream.of(endings).map(ending -> folder.resolve(name + ending)).toList().stream();
    } catch (InvalidPathException noFileHasThatName) {
      return Stream.empty();
    }
  }

  private static Stream<String> groups(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(found -> found.group(1));
  }

  private static String textOf(Path file) throws IOException {
    return Decoding.toText(Files.readAllBytes(file));
  }

  /** Copies the file and its neighbours into a folder. Returns the copies, the file's first. */
  public List<Path> copyTo(Path folder) throws IOException {
    List<Path> copies = new ArrayList<>();
    for (Path source : files) {
      Path copy = folder.resolve(root.relativize(source).toString());
      Files.createDirectories(copy.getParent());
      copies.add(Files.write(copy, Files.readAllBytes(source)));
    }
    return copies;
  }
}
