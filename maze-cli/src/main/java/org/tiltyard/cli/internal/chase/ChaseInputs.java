package org.tiltyard.cli.internal.chase;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.options.MazeFileOptions;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.web.internal.pony.NewGame;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say which chase to play: a file, or a maze to generate. */
final class ChaseInputs {
  private static final int DEFAULT_SIDE = 15;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "The pony API's state or drawing, or a maze with P, D and E marked. Without one, a maze"
              + " is generated.")
  private @Nullable Path file;

  @Option(
      names = "--difficulty",
      paramLabel = "D",
      description = "From 0 (Domokun wanders) to 10 (it hunts). Default: the file's, or 0.")
  private @Nullable Integer difficulty;

  @Option(names = "--pony", paramLabel = "R,C", description = "The pony's cell.")
  private @Nullable Cell pony;

  @Option(names = "--domokun", paramLabel = "R,C", description = "Domokun's cell.")
  private @Nullable Cell domokun;

  @Option(names = "--exit", paramLabel = "R,C", description = "The exit's cell.")
  private @Nullable Cell exit;

  @Option(names = "--width", paramLabel = "W", description = "Of a generated maze. Default: 15.")
  private @Nullable Integer width;

  @Option(names = "--height", paramLabel = "H", description = "Of a generated maze. Default: 15.")
  private @Nullable Integer height;

  @Option(
      names = "--loops",
      paramLabel = "SHARE",
      description = "The share of its dead ends to open, from 0 to 1. Default: 0.")
  private @Nullable Double loops;

  @Option(names = "--safe-stay", description = "A pony that does not move cannot be caught.")
  private boolean safeStay;

  @Mixin private MazeFileOptions format;

  boolean isGenerated() {
    return file == null;
  }

  /** Refuses a maze that would be too large for the odds, before it is generated. */
  void checkSizeForOdds() {
    if (file == null) {
      Limits.checkOddsCells((long) Math.max(0, or(width, DEFAULT_SIDE)) * or(height, DEFAULT_SIDE));
    }
  }

  /** Returns the problem for each seed. A file is read now, and gives the same one for all. */
  LongFunction<ChaseProblem> problems(Terminal terminal) {
    if (file == null) {
      NewGame shape = request("", Optional.empty());
      return seed -> placed(shape.generate(seed));
    }
    if (width != null || height != null || loops != null) {
      throw CommandFailure.badInput(
          "--width, --height and --loops shape a generated maze; leave them out, or the file");
    }
    try (TextInput input = terminal.open(file)) {
      ChaseProblem problem = complete(MazeFileReader.readChase(input, format.given()));
      return seed -> problem;
    } catch (InvalidProblemException e) {
      throw CommandFailure.badInput(
          (file.toString().equals("-") ? "standard input" : file) + ": " + e.getMessage());
    }
  }

  /** Returns what to ask of a server, which makes the maze and places the figures itself. */
  NewGame remoteRequest(String player, Optional<Long> seed) {
    if (file != null || pony != null || domokun != null || exit != null) {
      throw CommandFailure.badInput(
          "with --url the server makes the game; leave out FILE, --pony, --domokun and --exit");
    }
    return request(player, seed);
  }

  private NewGame request(String player, Optional<Long> seed) {
    return new NewGame(
        or(width, DEFAULT_SIDE),
        or(height, DEFAULT_SIDE),
        player,
        or(difficulty, 0),
        seed,
        or(loops, 0.0),
        safeStay);
  }

  /**
   * Puts the figures where the options say. A generated one that is in the way takes a freed cell.
   */
  private ChaseProblem placed(ChaseProblem made) {
    List<Cell> generated = List.of(made.pony(), made.domokun(), made.exit());
    List<@Nullable Cell> given = Arrays.asList(pony, domokun, exit);
    List<Cell> cells = new ArrayList<>();
    for (int figure = 0; figure < generated.size(); figure++) {
      Optional<Cell> free =
          Stream.concat(Stream.of(generated.get(figure)), generated.stream())
              .filter(cell -> !given.contains(cell) && !cells.contains(cell))
              .findFirst();
      cells.add(Optional.ofNullable(given.get(figure)).or(() -> free).orElseThrow());
    }
    return new ChaseProblem(
        made.maze(), cells.get(0), cells.get(1), cells.get(2), made.difficulty(), safeStay);
  }

  private ChaseProblem complete(MazeFile setup) {
    return new ChaseProblem(
        setup.maze(),
        cell(pony, setup.start(), "P", "--pony"),
        cell(domokun, setup.domokun(), "D", "--domokun"),
        cell(exit, setup.exit(), "E", "--exit"),
        or(difficulty, setup.difficulty().orElse(0)),
        safeStay || setup.safeStay());
  }

  private static Cell cell(
      @Nullable Cell given, Optional<Cell> inFile, String mark, String option) {
    return Optional.ofNullable(given)
        .or(() -> inFile)
        .orElseThrow(
            () ->
                new InvalidProblemException(
                    "no one cell is marked "
                        + mark
                        + "; mark one, or add "
                        + option
                        + " R,C (one figure hides another on its cell, as at the end of a game)"));
  }

  private static <T> T or(@Nullable T given, T fallback) {
    return given != null ? given : fallback;
  }
}
