package org.tiltyard.cli.internal.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.options.SavedFile;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.process.SolverIdentity;
import picocli.CommandLine.Option;

/**
 * How {@code check} tells of a report: the options for it, the text, the JSON and the
 * counterexample's file.
 */
final class CheckOutput {
  private static final String DEFAULT_NAME = "counterexample.json";

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Where the first wrong case goes. Default: counterexample.json.")
  private @Nullable Path save;

  @Option(names = "--json", description = "Print a JSON object for each solver.")
  private boolean json;

  /** Where the next wrong case goes. Only the first is saved. */
  private Optional<SavedFile> file = Optional.empty();

  /** A run of the last counterexample, under its default name, saves none. */
  void prepare(Inputs inputs, Terminal terminal) throws IOException {
    if (save != null || inputs.endangeredBy(Path.of(DEFAULT_NAME)).isEmpty()) {
      file = Optional.of(new SavedFile(save, DEFAULT_NAME, inputs, terminal));
    }
  }

  /** Adds to each accepted report where its solver goes wrong at huge times, if it does. */
  static List<Report> withHugeTimes(List<Report> reports, Loaded loaded, ResourceLimits limits) {
    List<Report> noted = new ArrayList<>();
    for (Report report : reports) {
      List<String> notes = new ArrayList<>(report.notes());
      for (SolverIdentity solver : loaded.solvers()) {
        // The solvers that an assignment requires share one report.
        boolean isItsSolver = reports.size() == 1 || solver.name().equals(report.solver());
        if (isItsSolver && report.verdict() == Verdict.AC) {
          ProblemType.caveatOn(solver.name(), solver, limits).ifPresent(notes::add);
        }
      }
      noted.add(report.withNotes(notes, report.runtime()));
    }
    return noted;
  }

  void print(Terminal terminal, Report report, Judge judge, long seed) {
    Optional<Path> saved = Optional.empty();
    try {
      saved = saveCounterexample(report);
    } catch (IOException e) {
      terminal.tell("tiltyard: warning: " + e.getMessage());
    }
    terminal.print(
        json
            ? List.of(toJson(report, saved, seed))
            : toText(report, saved.map(file -> judge.replayCommand(file.toString())), seed));
  }

  private static List<String> toText(Report report, Optional<String> replay, long seed) {
    List<String> lines = new ArrayList<>(report.toText());
    lines.add("");
    replay.ifPresent(command -> lines.add("See the right answer with: " + command));
    lines.add("Run the same cases again with --seed " + seed);
    return lines;
  }

  private Optional<Path> saveCounterexample(Report report) throws IOException {
    if (report.counterexample().isEmpty() || file.isEmpty()) {
      return Optional.empty();
    }
    SavedFile target = file.get();
    file = Optional.empty();
    target.write((report.counterexample() + "\n").getBytes(UTF_8));
    return Optional.of(target.path());
  }

  private static String toJson(Report report, Optional<Path> saved, long seed) {
    JsonLine fields =
        new JsonLine()
            .with("verdict", report.verdict().name())
            .with("solver", report.solver())
            .with("seed", seed);
    if (!report.counterexample().isEmpty()) {
      fields.with("counterexample", new JsonLine.Raw(report.counterexample()));
    }
    saved.ifPresent(file -> fields.with("saved", file.toString()));
    List<JsonLine> results =
        Lists.transform(
            report.groups(),
            group ->
                new JsonLine()
                    .with("name", group.name())
                    .with("verdict", group.verdict().name())
                    .with("passed", group.passed())
                    .with("cases", group.cases())
                    .with("detail", group.detail())
                    .with("printed", group.printed()));
    return fields
        .with("mistake", report.mistake())
        .with("notes", report.notes())
        .with("groups", results)
        .with("explanation", String.join("\n", report.explanation()))
        .toString();
  }
}
