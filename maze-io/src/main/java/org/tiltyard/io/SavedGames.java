package org.tiltyard.io;

import com.google.common.collect.Lists;
import java.util.List;
import org.tiltyard.io.internal.json.HexWalls;
import org.tiltyard.io.internal.json.JsonObjects;
import org.tiltyard.io.internal.json.Problems;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;

/** Writes and reads a played chase, as one JSON object with a format version. */
public final class SavedGames {
  private SavedGames() {}

  public static String toJson(ChaseReplay game) {
    ChaseProblem problem = game.problem();
    JsonLine json =
        new JsonLine()
            .with("format", "tiltyard-chase")
            .with("format_version", Problems.GAME_VERSION);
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

  /** Reads a saved game. The caller closes the input. */
  public static ChaseReplay read(TextInput input) {
    return JsonObjects.only(
        input.source,
        Purpose.CHASE,
        fields -> {
          fields.require("turns", "result", "maze", "pony", "domokun", "exit");
          return Problems.of(fields, Purpose.CHASE).game().orElseThrow();
        });
  }
}
