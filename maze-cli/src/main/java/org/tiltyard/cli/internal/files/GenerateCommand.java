package org.tiltyard.cli.internal.files;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.BallsRecipe;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Puzzles;
import org.tiltyard.model.random.Timelines;
import org.tiltyard.reference.SinkRecipe;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "generate",
    description = "Make a maze, a problem or a puzzle from a seed.",
    footer = {
      "  tiltyard generate maze --algorithm wilson --size 8x12 --walls thin --seed 1",
      "  tiltyard generate tilt --size 100 --events 1e4 --end 1e9 --out classic.json",
      "  tiltyard generate route --size 12 --min-tilts 20 --to ice",
      "  tiltyard generate balls --size 30 --balls 150 --events 4 --rhythm spin --period 120",
      "  tiltyard generate sink --balls 3 --blockers 2 --min-tilts 12"
    })
public final class GenerateCommand implements Callable<Integer> {
  /** What to make. */
  enum Kind {
    MAZE,
    TILT,
    ROUTE,
    BALLS,
    SINK
  }

  private final Terminal terminal;

  @Parameters(
      arity = "0..1",
      paramLabel = "KIND",
      description = "maze, tilt, route, balls or sink. Default: maze.")
  private Kind kind = Kind.MAZE;

  @Mixin private MazeOptions mazes;

  @Option(
      names = "--events",
      paramLabel = "N",
      description = "For tilt and balls, how many. Default: 20.")
  private @Nullable Long events;

  @Option(
      names = "--end",
      paramLabel = "T",
      description = "For tilt and balls, the end time. Default: 1e9.")
  private @Nullable Long endTime;

  @Option(
      names = "--rhythm",
      paramLabel = "R",
      description =
          "For tilt and balls: spread (at random), even, bursts (ten within seconds) or spin (up,"
              + " left, down, right). Default: spread.")
  private Timelines.@Nullable Rhythm rhythm;

  @Option(
      names = "--min-tilts",
      paramLabel = "N",
      description =
          "For route and sink, the fewest tilts that may solve it. The search takes up to 15 s, and"
              + " says so if no puzzle was that hard. Default: 1.")
  private @Nullable Integer minTilts;

  @Option(
      names = "--period",
      paramLabel = "P",
      description = "For balls, repeat the events every P seconds.")
  private @Nullable Long period;

  @Option(
      names = "--balls",
      paramLabel = "N",
      description = "For balls and sink, how many. Default: 20, or 2.")
  private @Nullable Long balls;

  @Option(
      names = "--holes",
      paramLabel = "N",
      description = "For balls and sink, how many. Default: 0, or 1.")
  private @Nullable Long holes;

  @Option(names = "--blockers", paramLabel = "N", description = "For sink, how many. Default: 2.")
  private @Nullable Long blockers;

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
            kind == Kind.MAZE ? MazeRecipe.Algorithm.BACKTRACKER : MazeRecipe.Algorithm.ROCKS,
            kind == Kind.SINK ? "6" : "15");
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
    offer(
        events != null || endTime != null || rhythm != null,
        "--events, --end and --rhythm are",
        Kind.TILT,
        Kind.BALLS);
    offer(rules.isGiven(), "--moves, --arrive and --minimize are", Kind.ROUTE);
    offer(minTilts != null, "--min-tilts is", Kind.ROUTE, Kind.SINK);
    offer(balls != null || holes != null, "--balls and --holes are", Kind.BALLS, Kind.SINK);
    offer(period != null, "--period is", Kind.BALLS);
    offer(blockers != null, "--blockers is", Kind.SINK);
    if (count < 1 || (count > 1 && target != null && target != MazeFormat.JSON)) {
      throw CommandFailure.badInput(
          "--count must be at least 1, and only json holds more than one");
    }
  }

  private void offer(boolean isGiven, String options, Kind... kinds) {
    if (isGiven && !List.of(kinds).contains(kind)) {
      throw CommandFailure.badInput(
          Stream.of(kinds)
              .map(each -> "\"generate " + Ascii.toLowerCase(each.name()) + "\"")
              .collect(joining(" and ", options + " for ", "")));
    }
  }

  private MazeFile make(MazeRecipe recipe, long itsSeed) {
    SeededRandom random = new SeededRandom(~itsSeed);
    int tilts = Objects.requireNonNullElse(minTilts, 1);
    long end = Objects.requireNonNullElse(endTime, 1_000_000_000L);
    return switch (kind) {
      case MAZE -> MazeFile.of(recipe.make(itsSeed));
      case TILT -> {
        Timeline timeline = timeline(end, random);
        Maze maze = recipe.make(itsSeed);
        yield MazeFile.of(new TiltProblem(maze, Mazes.anyOpenCell(maze, random), timeline, end));
      }
      case ROUTE -> MazeFile.of(Puzzles.generate(recipe, rules.overUsual(), tilts, itsSeed));
      case BALLS -> {
        Timeline timeline =
            period == null ? timeline(end, random) : Timelines.fromZero(timeline(period, random));
        OptionalLong repeat = period == null ? OptionalLong.empty() : OptionalLong.of(period);
        yield MazeFile.of(
            new BallsRecipe(recipe, number(balls, 20), number(holes, 0))
                .make(timeline, repeat, end, random));
      }
      case SINK ->
          MazeFile.of(
              new SinkRecipe(recipe, number(balls, 2), number(blockers, 2), number(holes, 1))
                  .solvable(tilts, random));
    };
  }

  private Timeline timeline(long span, SeededRandom random) {
    return Timelines.of(
        Objects.requireNonNullElse(rhythm, Timelines.Rhythm.SPREAD),
        Ints.saturatedCast(Objects.requireNonNullElse(events, 20L)),
        span,
        random.nextLong());
  }

  private static int number(@Nullable Long given, int usual) {
    if (given != null && (given < 0 || given > Limits.MAX_GOALS)) {
      throw CommandFailure.badInput(
          given + " is no number of balls, holes or blockers; each is from 0 to 10^6");
    }
    return given == null ? usual : given.intValue();
  }
}
