package org.tiltyard.io.internal.json;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.InvalidProblemException;

/** A played chase as one JSON object with a format version. */
public final class SavedGameJson {
  private static final long VERSION = 1;

  private SavedGameJson() {}

  public static String of(ChaseReplay game) {
    ChaseProblem problem = game.problem();
    JsonLine json = new JsonLine().with("format", "tiltyard-chase").with("format_version", VERSION);
    json.with("player", game.player()).with("result", game.result());
    game.seed().ifPresent(seed -> json.with("seed", seed));
    return json.with("difficulty", problem.difficulty())
        .with("safe_stay", problem.safeStay())
        .with("pony", problem.pony())
        .with("domokun", problem.domokun())
        .with("exit", problem.exit())
        .with("maze", problem.maze().toRows())
        .with("walls", HexWalls.rowsOf(problem.maze()))
        .with(
            "turns",
            Lists.transform(
                game.turns(), turn -> List.of(turn.move(), turn.pony(), turn.domokun())))
        .toString();
  }

  public static ChaseReplay read(Fields fields) {
    fields.require("turns", "result", "maze", "pony", "domokun", "exit");
    return Problems.of(fields, Purpose.CHASE).game().orElseThrow();
  }

  static long checkVersion(long version) {
    if (version != VERSION) {
      throw new InvalidProblemException(
          "the file has version "
              + version
              + " and this Tiltyard reads "
              + VERSION
              + "; update Tiltyard");
    }
    return version;
  }

  static ChaseReplay replayOf(Fields fields, MazeFile cells, int difficulty, boolean safeStay) {
    fields.require("turns", "result", "maze", "pony", "domokun", "exit");

    ChaseResult result =
        Stream.of(ChaseResult.values())
            .filter(known -> known.toString().equals(fields.word("result")))
            .findAny()
            .orElseThrow(
                () -> new InvalidProblemException("\"result\" must be won, lost or unfinished"));
    OptionalLong seed =
        fields.get("seed", Long.class).stream().mapToLong(Long::longValue).findAny();
    ChaseProblem chase = cells.toChase();
    return new ChaseReplay(
        new ChaseProblem(
            chase.maze(), chase.pony(), chase.domokun(), chase.exit(), difficulty, safeStay),
        fields.word("player"),
        seed,
        fields.list("turns", ChaseReplay.Turn.class),
        result);
  }
}
