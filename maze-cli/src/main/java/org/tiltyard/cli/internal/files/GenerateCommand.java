package org.tiltyard.cli.internal.files;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.options.OutOption;
import org.tiltyard.cli.internal.options.RulesOptions;
import org.tiltyard.cli.internal.options.SeedOption;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.MazeFileWriter;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Puzzles;
import org.tiltyard.model.random.Timelines;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "generate",
    description = "Make a maze, a tilt problem or a route puzzle from a seed.",
    footer = {
      "  tiltyard generate maze --algorithm wilson --size 8x12 --walls thin --seed 1",
      "  tiltyard generate tilt --size 100 --events 1e4 --end 1e9 --out classic.json",
      "  tiltyard generate route --size 12 --min-tilts 20 --to ice"
    })
public final class GenerateCommand implements Callable<Integer> {
  /** What to make. */
  enum Kind {
    MAZE,
    TILT,
    ROUTE
  }

  private final Terminal terminal;

  @Parameters(
      arity = "0..1",
      paramLabel = "KIND",
      description = "maze, tilt or route. Default: maze.")
  private Kind kind = Kind.MAZE;

  @Mixin private MazeOptions mazes;

  @Option(names = "--events", paramLabel = "N", description = "For tilt, how many. Default: 20.")
  private @Nullable Long events;

  @Option(names = "--end", paramLabel = "T", description = "For tilt, the end time. Default: 1e9.")
  private @Nullable Long endTime;

  @Option(
      names = "--rhythm",
      paramLabel = "R",
      description =
          "For tilt: spread (at random), even, or bursts (ten within seconds). Default: spread.")
  private Timelines.@Nullable Rhythm rhythm;

  @Option(
      names = "--min-tilts",
      paramLabel = "N",
      description =
          "For route, the fewest tilts that may solve it. The search takes up to 15 s, and"
              + " says so if no puzzle was that hard. Default: 1.")
  private @Nullable Integer minTilts;

  @Mixin private RulesOptions rules;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many to make, as JSON Lines with successive seeds. Default: 1.")
  private long count = 1;

  @Option(
      names = {"--to", "--format"},
      paramLabel = "F",
      description =
          "The format to write: ${COMPLETION-CANDIDATES}. Default: grid or mms for one maze, and"
              + " otherwise json.")
  private @Nullable MazeFormat target;

  @Mixin private OutOption out;
  @Mixin private SeedOption seed;

  public GenerateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    checkOptions();
    MazeRecipe recipe =
        mazes.recipe(
            kind == Kind.MAZE ? MazeRecipe.Algorithm.BACKTRACKER : MazeRecipe.Algorithm.ROCKS);
    MazeFormat picture = recipe.thinWalls() ? MazeFormat.MMS : MazeFormat.GRID;
    MazeFormat format =
        count > 1
            ? MazeFormat.JSON
            : Optional.ofNullable(target)
                .or(out::impliedFormat)
                .orElse(kind == Kind.MAZE ? picture : MazeFormat.JSON);
    out.write(
        terminal,
        text -> {
          for (long made = 0; made < count; made++) {
            MazeFileWriter writer = new MazeFileWriter(make(recipe, seed.value() + made), format);
            ConvertCommand.warnOfLosses(terminal, format, writer.losses());
            writer.writeTo(text);
          }
        });
    terminal.tell("seed " + seed.value());
    return ExitStatus.ANSWER;
  }

  private void checkOptions() {
    if (kind != Kind.TILT && (events != null || endTime != null || rhythm != null)) {
      throw CommandFailure.badInput("--events, --end and --rhythm are for \"generate tilt\"");
    }
    if (kind != Kind.ROUTE && (minTilts != null || rules.isGiven())) {
      throw CommandFailure.badInput(
          "--min-tilts, --moves, --arrive and --minimize are for \"generate route\"");
    }
    if (count < 1 || (count > 1 && target != null && target != MazeFormat.JSON)) {
      throw CommandFailure.badInput(
          "--count must be at least 1, and only json holds more than one");
    }
  }

  private MazeFile make(MazeRecipe recipe, long itsSeed) {
    return switch (kind) {
      case MAZE -> MazeFile.of(recipe.make(itsSeed));
      case TILT -> MazeFile.of(tilt(recipe, itsSeed));
      case ROUTE ->
          MazeFile.of(
              Puzzles.generate(
                  recipe, rules.overUsual(), Objects.requireNonNullElse(minTilts, 1), itsSeed));
    };
  }

  private TiltProblem tilt(MazeRecipe recipe, long itsSeed) {
    SeededRandom random = new SeededRandom(~itsSeed);
    long end = Objects.requireNonNullElse(endTime, 1_000_000_000L);
    Timeline timeline =
        Timelines.of(
            Objects.requireNonNullElse(rhythm, Timelines.Rhythm.SPREAD),
            Ints.saturatedCast(Objects.requireNonNullElse(events, 20L)),
            end,
            random.nextLong());
    Maze maze = recipe.make(itsSeed);
    return new TiltProblem(maze, Mazes.anyOpenCell(maze, random), timeline, end);
  }
}
