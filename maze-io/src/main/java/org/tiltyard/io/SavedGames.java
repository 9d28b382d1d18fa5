package org.tiltyard.io;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.io.internal.JsonLine;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.InvalidProblemException;

/** Writes and reads a played chase, as one JSON object with a format version. */
public final class SavedGames {
  private static final int VERSION = 1;

  private SavedGames() {}

  public static String toJson(ChaseReplay game) {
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
        .with("walls", ThinWalls.rowsOf(problem.maze()))
        .with(
            "turns",
            Lists.transform(
                game.turns(), turn -> List.of(turn.move(), turn.pony(), turn.domokun())))
        .toString();
  }

  /** Reads a saved game. The caller closes the input. */
  public static ChaseReplay read(TextInput input) {
    return ChaseFields.read(input, SavedGames::toReplay);
  }

  static void checkVersion(long version) {
    if (version != VERSION) {
      throw new InvalidProblemException(
          "the file has version "
              + version
              + " and this Tiltyard reads "
              + VERSION
              + "; update Tiltyard");
    }
  }

  static ChaseReplay toReplay(ChaseFields fields) {
    fields.require("turns", "result", "maze", "pony", "domokun", "exit");
    ChaseProblem problem = fields.setup().toProblem();
    ChaseResult result =
        Stream.of(ChaseResult.values())
            .filter(known -> known.toString().equals(fields.word("result")))
            .findAny()
            .orElseThrow(
                () -> new InvalidProblemException("\"result\" must be won, lost or unfinished"));
    return new ChaseReplay(
        problem, fields.word("player"), fields.number("seed"), fields.turns(), result);
  }
}
