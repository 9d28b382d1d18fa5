package org.tiltyard.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.random.Mazes;

class PonyTrackerTest {
  @Test
  void agreesWithAFreshSearchWhereverThePonyWanders() {
    for (int seed = 0; seed < 30; seed++) {
      SeededRandom random = new SeededRandom(seed);
      Maze maze =
          seed % 3 == 0
              ? Mazes.scattered(6, 7, 0.4, seed)
              : Mazes.backtracker(6, 7, seed % 3 * 0.2 - 0.2, seed);
      Cell pony = Mazes.anyOpenCell(maze, random);
      PonyTracker scent = new PonyTracker(maze, pony);
      MazeSearch fresh = new MazeSearch(maze);
      for (int turn = 0; turn < 300; turn++) {
        Direction way = random.pick(List.of(Direction.values()));
        if (maze.canStep(pony, way)) {
          pony = pony.step(way);
          scent.follow(way);
        }
        Cell domokun = Mazes.anyOpenCell(maze, random);
        fresh.spread(pony);
        assertThat(scent.waysToPony(domokun))
            .as("seed %d", seed)
            .isEqualTo(fresh.waysBack(domokun));
      }
    }
  }
}
