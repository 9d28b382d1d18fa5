package org.tiltyard.runner.internal.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.Program;

/** Runs Python solvers inside {@code host.py}. */
public final class PythonPrograms {

  private static final int MAX_SOLVERS = 10;

  /** The function that answers each problem, as {@code host.py} knows it. */
  private static final ImmutableMap<ProblemKind<?>, String> FUNCTIONS =
      ImmutableMap.of(ProblemKind.TILT, "ball_?[pP]osition", ProblemKind.ROUTE, "plan_?[rR]oute");

  private static final Pattern CODING = Pattern.compile("(?:.*\\R)?[ \\t\\f]*#.*coding[:=]");

  private PythonPrograms() {}

  /**
   * Takes a copy of the submission's files, which it may rewrite, their folder, and the temporary
   * folder that holds it.
   */
  public static Program of(List<Path> files, Path sourceFolder, Path folder, ResourceLimits limits)
      throws IOException {
    Map<Path, String> texts = new LinkedHashMap<>();
    for (Path file : files) {
      texts.put(file, makeReadable(file));
    }
    for (String name : List.of("host.py", "tiltyard_counting.py", "tiltyard_builtins.py")) {
      Files.write(
          folder.resolve(name),
          Resources.toByteArray(Resources.getResource(PythonPrograms.class, name)));
    }
    Path host = folder.resolve("host.py");
    PythonInterpreter python =
        PythonInterpreter.find(
            limits.confinement(), Files.createDirectory(folder.resolve("empty")));
    List<String> command =
        Lists.newArrayList(
            python.program(), "-B", host.toString(), String.valueOf(limits.processMegabytes()));
    List<Map.Entry<ProblemKind<?>, Path>> solvers = solversAmong(texts);
    solvers.forEach(
        solver -> command.add(solver.getKey() + "=" + sourceFolder.relativize(solver.getValue())));
    return Program.ofHost(Program.Kind.PYTHON, command, Optional.of(sourceFolder))
        .confinedTo(Iterables.concat(python.runtime(), List.of(folder)));
  }

  /** Python reads UTF-8, or the coding that a file declares. Returns the text. */
  private static String makeReadable(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    String text = Decoding.toText(bytes);
    if (!CODING.matcher(new String(bytes, ISO_8859_1)).lookingAt()) {
      Files.writeString(file, text);
    }
    return text;
  }

  /** Returns each file that defines a problem's function, or else the likeliest file. */
  private static List<Map.Entry<ProblemKind<?>, Path>> solversAmong(Map<Path, String> texts) {
    List<Path> files =
        texts.keySet().stream()
            .sorted(
                Comparator.comparing((Path file) -> !file.endsWith("solution.py"))
                    .thenComparing(Path::getNameCount))
            .toList();
    // A test file names the function too, but does not define it.
    for (String use : List.of("(?m)^\\s*def +%s\\b", "\\b%s\\b")) {
      List<Map.Entry<ProblemKind<?>, Path>> solvers = new ArrayList<>();
      for (Path file : files) {
        FUNCTIONS.forEach(
            (problem, function) -> {
              if (Pattern.compile(use.replace("%s", function)).matcher(texts.get(file)).find()) {
                solvers.add(Map.entry(problem, file));
              }
            });
      }
      if (!solvers.isEmpty()) {
        return solvers.stream().limit(use.contains("def") ? MAX_SOLVERS : 1).toList();
      }
    }
    return List.of(Map.entry(ProblemKind.TILT, files.get(0)));
  }
}
