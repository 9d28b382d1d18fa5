package org.tiltyard.runner.internal.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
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
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.Program;

/** Runs Python solvers inside {@code host.py}. */
public final class PythonPrograms {

  private static final int MAX_SOLVERS = 10;

  /** Each kind of function that {@code tiltyard_problems.py} knows, and its usual names. */
  private static final ImmutableMap<String, String> FUNCTIONS =
      ImmutableMap.of(
          "tilt",
          "ball_?[pP]osition",
          "route",
          "plan_?[rR]oute",
          "balls",
          "ball_?[pP]ositions",
          "sink",
          "plan_?[sS]ink",
          "490",
          "has_?[pP]ath",
          "499",
          "find_?[sS]hortest_?[wW]ay",
          "505",
          "shortest_?[dD]istance");

  private static final Pattern FOUR_PARAMETERS = Pattern.compile("def +\\w+\\((?:[^(),]*,){3}");

  private static final Pattern CODING = Pattern.compile("(?:.*\\R)?[ \\t\\f]*#.*coding[:=]");

  private PythonPrograms() {}

  /**
   * Takes a copy of the submission's files, which it may rewrite, their folder, and the temporary
   * folder that holds it.
   */
  public static Program of(List<Path> files, Path sourceFolder, Path folder, ResourceLimits limits)
      throws IOException, Fault {
    Map<Path, String> texts = new LinkedHashMap<>();
    for (Path file : files) {
      texts.put(file, makeReadable(file));
    }
    Path host =
        HostFiles.copy(
            folder,
            "host.py",
            "tiltyard_loading.py",
            "tiltyard_problems.py",
            "tiltyard_counting.py",
            "tiltyard_rewriting.py",
            "tiltyard_builtins.py");
    PythonInterpreter python =
        PythonInterpreter.find(
            limits.confinement(), Files.createDirectory(folder.resolve("empty")));
    List<String> command =
        Lists.newArrayList(
            python.program(), "-B", host.toString(), String.valueOf(limits.processMegabytes()));
    List<Map.Entry<String, Path>> solvers = solversAmong(texts);
    solvers.forEach(
        solver -> command.add(solver.getKey() + "=" + sourceFolder.relativize(solver.getValue())));
    return Program.ofHost(Program.Kind.PYTHON, command, Optional.of(sourceFolder))
        .confinedTo(Iterables.concat(python.runtime(), List.of(folder)));
  }

  /** Python reads UTF-8, or the coding that a file declares. Returns the text. */
  private static String makeReadable(Path file) throws IOException, Fault {
    byte[] bytes = Files.readAllBytes(file);
    String text =
        file.toString().endsWith(".ipynb") ? Notebook.codeOf(file) : Decoding.toText(bytes);
    if (file.toString().endsWith(".ipynb")
        || !CODING.matcher(new String(bytes, ISO_8859_1)).lookingAt()) {
      Files.writeString(file, text);
    }
    return text;
  }

  /** Returns each file that defines a problem's function, or else the likeliest file. */
  private static List<Map.Entry<String, Path>> solversAmong(Map<Path, String> texts) {
    List<Path> files =
        texts.keySet().stream()
            .sorted(
                Comparator.comparing((Path file) -> !file.endsWith("solution.py"))
                    .thenComparing(Path::getNameCount))
            .toList();
    // A test file names the function too, but does not define it.
    for (String use : List.of("(?m)^\\s*def +%s\\b", "\\b%s\\b")) {
      List<Map.Entry<String, Path>> solvers = new ArrayList<>();
      for (Path file : files) {
        FUNCTIONS.forEach(
            (problem, function) -> {
              if (Pattern.compile(use.replace("%s", function)).matcher(texts.get(file)).find()) {
                solvers.add(Map.entry(problem, file));
              }
            });
      }
      // Beside one of our own functions, a has_path is a helper.
      if (solvers.stream().anyMatch(solver -> !solver.getKey().matches("\\d+"))
          || !use.contains("def")) {
        solvers.removeIf(solver -> solver.getKey().matches("\\d+"));
      }
      if (!solvers.isEmpty()) {
        return solvers.stream().limit(use.contains("def") ? MAX_SOLVERS : 1).toList();
      }
    }
    List<Path> shaped =
        files.stream().filter(file -> FOUR_PARAMETERS.matcher(texts.get(file)).find()).toList();
    List<Map.Entry<String, Path>> roots =
        shaped.stream()
            .filter(
                file ->
                    shaped.stream()
                        .noneMatch(other -> imports(requireNonNull(texts.get(other)), file)))
            .limit(MAX_SOLVERS)
            .map(file -> Map.entry("tilt", file))
            .toList();
    return roots.isEmpty() ? List.of(Map.entry("tilt", files.get(0))) : roots;
  }

  private static boolean imports(String source, Path module) {
    return Pattern.compile(
            "(?m)^\\s*(?:from|import) .*\\b"
                + Pattern.quote(MoreFiles.getNameWithoutExtension(module))
                + "\\b")
        .matcher(source)
        .find();
  }
}
