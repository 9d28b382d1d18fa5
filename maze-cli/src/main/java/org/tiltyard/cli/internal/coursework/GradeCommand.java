package org.tiltyard.cli.internal.coursework;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.ProgressBars;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.print.TextTable;
import org.tiltyard.judge.internal.grading.Adjustment;
import org.tiltyard.judge.internal.grading.Assignment;
import org.tiltyard.judge.internal.grading.Gradebook;
import org.tiltyard.judge.internal.grading.GradesFolder;
import org.tiltyard.judge.internal.grading.GradingRun;
import org.tiltyard.judge.internal.grading.GradingState;
import org.tiltyard.judge.internal.grading.Rubric;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Student;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.roster.SubmissionFolder;
import org.tiltyard.judge.internal.upload.ScoreColumn;
import org.tiltyard.judge.internal.upload.Upload;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "grade",
    description = "Grade every submission in a folder.",
    footer = {
      "  tiltyard grade submissions",
      "  tiltyard grade submissions --assignment assignment.json --roster roster.csv --out grades"
    })
public final class GradeCommand implements Callable<Integer> {

  private final Terminal terminal;

  @Parameters(paramLabel = "DIR", description = "A file, folder, zip or jar for each student.")
  private Path folder;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the results go, and a run resumes from. Default: grades.")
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
    Roster roster =
        rosterFile != null ? Roster.read(rosterFile, Optional.ofNullable(idColumn)) : Roster.NONE;
    Inputs inputs = options.inputs();
    List<Submission> submissions = findSubmissions(roster, inputs);
    options.keepSecret(folder);
    options.keepSecret(out);
    Optional.ofNullable(rosterFile).ifPresent(options::keepSecret);
    GradesFolder grades =
        new GradesFolder(
            out, options.problem(), folder, submissions, roster, inputs, terminal::tell);
    GradingState state = grades.state();
    Optional<Upload> upload = Upload.of(roster, Optional.ofNullable(scoreColumn), state.uploads());
    Map<String, Adjustment> adjustments =
        grades.readAdjustments(message -> terminal.tell("tiltyard: " + message));
    Assignment assignment = options.read(state.lastSeed());
    state.saveSeed(assignment.seed().orElseThrow());
    Rubric rubric = assignment.rubric();
    GradingRun run;
    Gradebook book;
    try (ProgressBar bar = ProgressBars.open(terminal, "grading", submissions.size())) {
      run = new GradingRun(rubric.judge(), state, bar::step);
      book = new Gradebook(rubric, run.grade(submissions, jobs), roster).adjustedBy(adjustments);
    }
    Map<Student, Upload.Grade> marks = book.grades();
    Optional<Upload.Sheet> sheet = upload.map(site -> site.fill(marks, rubric.maxPoints()));
    book = book.doubting(sheet.map(Upload.Sheet::doubts).orElse(Map.of()));
    grades.write(book, sheet);
    terminal.tell(
        "\nwrote class.html, gradebook.csv, junit.xml, feedback and sources in "
            + out
            + "; seed "
            + assignment.seed().orElseThrow()
            + "; "
            + run.resumed()
            + " of "
            + submissions.size()
            + " were graded before");
    terminal.tell(
        adjustments.isEmpty()
            ? "to change a score or add a comment, fill in adjustments.csv there and grade again"
            : "applied " + Figures.counted(adjustments.size(), "row") + " of adjustments.csv");
    if (upload.isPresent()) {
      tellOfUpload(upload.get().column(), sheet.orElseThrow());
    }
    terminal.print(json ? toJson(book, rubric) : toTable(book, rubric));
    return ExitStatus.ANSWER;
  }

  private void tellOfUpload(ScoreColumn column, Upload.Sheet sheet) {
    terminal.tell(
        "upload.csv has "
            + Figures.counted(sheet.marks(), "score")
            + " in the "
            + (column.isNew() ? "new " : "")
            + "column "
            + Quoted.of(column.heading())
            + (column.isNew() ? " (--score-column names another)" : "")
            + "; import it only if the roster is a fresh export");
    sheet
        .doubts()
        .forEach(
            (student, doubt) ->
                terminal.tell(Printable.line("to review: " + student + ": " + doubt)));
    sheet.warnings().forEach(warning -> terminal.tell("tiltyard: warning: " + warning));
  }

  private List<Submission> findSubmissions(Roster roster, Inputs inputs) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw CommandFailure.badInput(
          folder + " is not a folder; if it is a download, unzip it first");
    }
    if (jobs < 1) {
      throw CommandFailure.badInput("--jobs must be at least 1");
    }
    // The roster, the assignment and the results may lie among the submissions.
    Set<Path> others = new HashSet<>();
    for (Path entry : MoreFiles.listFiles(folder)) {
      if (Files.isRegularFile(entry)
          ? inputs.endangeredBy(entry).isPresent()
          : GradesFolder.isOne(entry) && Inputs.resolved(entry).equals(Inputs.resolved(out))) {
        others.add(entry);
      }
    }
    List<Submission> submissions =
        SubmissionFolder.list(folder, Optional.ofNullable(idPattern), roster, others::contains);
    if (submissions.isEmpty()) {
      throw CommandFailure.badInput(folder + " holds no submission");
    }
    return submissions;
  }

  private static List<String> toTable(Gradebook book, Rubric rubric) {
    TextTable table = new TextTable("<<><<<");
    table.addRow(
        "id",
        "name",
        "of " + Rubric.format(rubric.maxPoints()),
        "verdict",
        "note",
        book.hasAdjustments() ? "comment" : "");
    book.rows()
        .forEach(
            row ->
                table.addRow(
                    row.id(),
                    row.name(),
                    Rubric.format(book.points(row)),
                    row.verdict(),
                    row.note(),
                    row.adjustment().comment()));
    return table.lines();
  }

  private static List<String> toJson(Gradebook book, Rubric rubric) {
    return Lists.transform(
        book.rows(),
        row ->
            new JsonLine()
                .with("id", row.id())
                .with("name", row.name())
                .with("score", Rubric.rounded(book.points(row)))
                .with("max_score", Rubric.rounded(rubric.maxPoints()))
                .with("verdict", row.verdict())
                .with("note", row.note())
                .with("files", row.files())
                .with("comment", row.adjustment().comment())
                .toString());
  }
}
