package org.tiltyard.cli.internal.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.options.SavedFile;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.judge.internal.GroupSeeds;
import org.tiltyard.judge.internal.assignment.Assignment;
import org.tiltyard.judge.internal.grading.Gradescope;
import org.tiltyard.runner.internal.language.ClassPaths;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "gradescope",
    description = "Write an autograder zip for Gradescope.",
    footer = {"  tiltyard gradescope --assignment assignment.json --out autograder.zip"})
public final class GradescopeCommand implements Callable<Integer> {
  private static final int MAX_MINUTES = 40;

  private final Terminal terminal;

  @Option(names = "--out", paramLabel = "FILE", description = "Default: autograder.zip.")
  private @Nullable Path out;

  /**
   * How the zip's own script calls back: it grades this folder, and writes the results to --out.
   */
  @Option(names = "--submission", hidden = true)
  private @Nullable Path submission;

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description =
          "The timeout that you set on Gradescope, from 2 to 40. A group gets at most a third"
              + " of the time that is left, so a slow one costs only its own points. Default: 10.")
  private int minutes = 10;

  @Mixin private AssignmentOptions options;

  public GradescopeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Assignment asked =
        options.applyTo(
            options.named().orElseGet(() -> Assignment.usual(Assignment.USUAL_PROBLEM)));
    Assignment assignment = asked.withSeed(asked.seed().orElseGet(GroupSeeds::draw));
    if (minutes < 2 || minutes > MAX_MINUTES) {
      throw CommandFailure.badInput(
          "--minutes is "
              + minutes
              + "; it must be from 2 to "
              + MAX_MINUTES
              + ", which is Gradescope's limit");
    }
    SavedFile file = new SavedFile(out, "autograder.zip", options.inputs(), terminal);
    if (submission != null) {
      file.write((Gradescope.grade(assignment, submission, minutes) + "\n").getBytes(UTF_8));
    } else {
      file.write(Gradescope.zip(assignment, ClassPaths.of(GradescopeCommand.class), minutes));
      Gradescope.settings(assignment, minutes)
          .forEach(setting -> terminal.tell("tiltyard: " + setting));
      terminal.print(
          "wrote "
              + file.path()
              + " with seed "
              + assignment.seed().orElseThrow()
              + "; keep both from the students");
    }
    return ExitStatus.ANSWER;
  }
}
