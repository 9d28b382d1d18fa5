package org.tiltyard.cli.internal.coursework;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.ProgressBars;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.folder.GradeRequest;
import org.tiltyard.judge.internal.folder.GradesFolder;
import org.tiltyard.judge.internal.grading.GradingRun;
import org.tiltyard.judge.internal.roster.Submission;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "grade",
    description = "Grade every submission in a folder.",
    footer = {
      "  tiltyard grade submissions",
      "  tiltyard grade submissions --assignment assignment.json --roster roster.csv --out grades",
      "  tiltyard grade late-work --roster roster.csv --out grades"
    })
public final class GradeCommand implements Callable<Integer> {

  private final Terminal terminal;

  @Parameters(paramLabel = "DIR", description = "A file, folder, zip or jar for each student.")
  private Path folder;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The results of one assignment, which the folder remembers. Default: grades.")
  private Path out = Path.of("grades");

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "A table of the students' ids and names.")
  private @Nullable Path rosterFile;

  @Option(
      names = "--id-column",
      paramLabel = "COLUMN",
      description =
          "The heading or the number of the roster's column of ids, where that cannot be told.")
  private @Nullable String idColumn;

  @Option(
      names = "--score-column",
      paramLabel = "HEADING",
      description = "The assignment's column in upload.csv. One that the roster lacks is added.")
  private @Nullable String scoreColumn;

  @Option(
      names = "--id-pattern",
      paramLabel = "REGEX",
      description =
          "Its first group finds the id in a file's name. Default: Canvas's and Moodle's"
              + " names, or else the name itself.")
  private @Nullable Pattern idPattern;

  @Option(
      names = "--amend",
      description = "The assignment differs from the folder's, and is the same one, corrected.")
  private boolean amends;

  @Option(
      names = "--confirm",
      split = ",",
      paramLabel = "ID",
      description = "Upload these students' marks, which the last run held back.")
  private List<String> confirmed = new ArrayList<>();

  @Option(
      names = "--only",
      description = "Forget the work of earlier runs, so that DIR is the whole class.")
  private boolean forgetsOthers;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "How many to judge at once. Default: one for each core.")
  private int jobs = Runtime.getRuntime().availableProcessors();

  @Option(names = "--json", description = "Print a JSON object for each row.")
  private boolean json;

  @Mixin private AssignmentOptions options;

  public GradeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!Files.isDirectory(folder)) {
      throw CommandFailure.badInput(
          folder + " is not a folder; if it is a download, unzip it first");
    }
    if (jobs < 1) {
      throw CommandFailure.badInput("--jobs must be at least 1");
    }
    options.keepSecret(folder);
    options.keepSecret(out);
    Optional.ofNullable(rosterFile).ifPresent(options::keepSecret);
    GradeRequest request =
        new GradeRequest(
            folder,
            options.named(),
            options::applyTo,
            Optional.ofNullable(rosterFile),
            Optional.ofNullable(idColumn),
            Optional.ofNullable(idPattern),
            Optional.ofNullable(scoreColumn),
            amends,
            forgetsOthers,
            confirmed,
            Instant.now());
    GradesFolder grades = new GradesFolder(out, request, options.inputs(), terminal::tell);
    GradesFolder.Marks marks = grades.grade(this::judge);
    grades.write(marks);
    terminal.print(json ? MarksText.toJson(marks.book()) : MarksText.toTable(marks.book()));
    MarksText.summary(marks, out).forEach(line -> terminal.tell(Printable.line(line)));
    return ExitStatus.ANSWER;
  }

  private void judge(Judge judge, List<Submission> submissions, GradingRun.Listener listener)
      throws IOException, InterruptedException {
    try (ProgressBar bar = ProgressBars.open(terminal, "grading", submissions.size())) {
      GradingRun.grade(
          judge,
          submissions,
          jobs,
          (submission, reports) -> {
            listener.graded(submission, reports);
            bar.step();
          });
    }
  }
}
