package org.tiltyard.runner.internal.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.runner.internal.language.ClassPaths;
import org.tiltyard.runner.internal.language.Language;

/** Writes a folder from which a student begins. */
public final class Starter {
  private static final Pattern UNFINISHED = Pattern.compile("(?s)(?://|#) TODO.*?return [^\n]*");

  /** Every language has a starter for this problem, and a finished solver. */
  public static final ProblemKind<?> FINISHED = ProblemKind.TILT;

  private Starter() {}

  /**
   * Writes the starter, whole or not at all.
   *
   * @throws InvalidProblemException if the folder is not empty, or there is no such starter
   */
  public static void write(Path folder, ProblemKind<?> problem, Language language)
      throws IOException {
    if (Files.exists(folder)
        && (!Files.isDirectory(folder) || !MoreFiles.listFiles(folder).isEmpty())) {
      throw new InvalidProblemException(folder + " exists and is not empty; choose a new folder");
    }
    Map<String, byte[]> files =
        language == Language.JAVA
            ? java(problem)
            : Map.of(fileName(language), source(problem, language).getBytes(UTF_8));
    WholeFiles.prepareFolder(folder);
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        WholeFiles.write(folder.resolve(file.getKey()), out -> out.write(file.getValue()));
      }
    } catch (IOException e) {
      MoreFiles.deleteDirectoryContents(folder, RecursiveDeleteOption.ALLOW_INSECURE);
      throw e;
    }
  }

  /** Writes one source file that solves {@link #FINISHED} rightly, and returns it. */
  public static Path writeFinished(Path folder, Language language) throws IOException {
    Path file = folder.resolve(fileName(language));
    String body = template(FINISHED + "/finished." + MoreFiles.getFileExtension(file)).strip();
    WholeFiles.write(
        file,
        UNFINISHED
            .matcher(source(FINISHED, language))
            .replaceFirst(Matcher.quoteReplacement(body)));
    return file;
  }

  /** Returns the name of the file that holds the solver. */
  public static String fileName(Language language) {
    return switch (language) {
      case JAVA -> "MySolver.java";
      case PYTHON -> "solution.py";
      case CPP -> "solution.cpp";
      case JAVASCRIPT -> "solution.js";
    };
  }

  private static String source(ProblemKind<?> problem, Language language) throws IOException {
    URL source =
        templateOf(problem, language)
            .orElseThrow(
                () ->
                    new InvalidProblemException(
                        problem
                            + " has no starter in "
                            + language.title()
                            + "; leave out --language"));
    return Resources.toString(source, UTF_8)
        .replace("@STATEMENT@", template(problem + "/statement.md").strip());
  }

  static Optional<URL> templateOf(ProblemKind<?> problem, Language language) {
    return Optional.ofNullable(
        Starter.class.getResource(problem + "/" + fileName(language) + ".template"));
  }

  private static Map<String, byte[]> java(ProblemKind<?> problem) throws IOException {
    String readme =
        template("README.md")
            .replace("@STATEMENT@", template(problem + "/statement.md").strip())
            .replace("@PROBLEM@", problem.name());
    Path api = ClassPaths.of(Solver.class);
    return Map.of(
        "README.md",
        readme.getBytes(UTF_8),
        ".gitignore",
        "target/\nbench-results/\ncounterexample*.json\n.tiltyard-written\nreplaced/\n"
            .getBytes(UTF_8),
        "pom.xml",
        template("pom.xml").getBytes(UTF_8),
        "src/main/java/student/MySolver.java",
        template(problem + "/MySolver.java").getBytes(UTF_8),
        "src/test/java/student/MySolverTest.java",
        template(problem + "/MySolverTest.java").getBytes(UTF_8),
        "src/main/resources/META-INF/services/" + problem.solverType().getName(),
        "student.MySolver\n".getBytes(UTF_8),
        // No public repository has these, so the project carries them.
        "lib/maze-model.jar",
        Files.readAllBytes(ClassPaths.of(Maze.class)),
        "lib/maze-solver-api.jar",
        Files.readAllBytes(api),
        "lib/maze-solver-api-tests.jar",
        Files.readAllBytes(Path.of(api.toString().replaceFirst("\\.jar$", "-tests.jar"))));
  }

  private static String template(String name) throws IOException {
    return Resources.toString(Resources.getResource(Starter.class, name + ".template"), UTF_8);
  }
}
