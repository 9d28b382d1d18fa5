package org.tiltyard.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MazeSearchTest {
  @Test
  void avoidsCellsOnceAndThenForgetsThem() {
    MazeSearch search = new MazeSearch(Maze.of("...", ".#.", "..."));
    Cell origin = new Cell(0, 0);
    Cell corner = new Cell(0, 2);

    search.spreadAvoiding(origin, List.of(new Cell(0, 1), origin));
    assertThat(search.farthest()).isEqualTo(corner);
    assertThat(search.distanceTo(corner)).hasValue(6);
    assertThat(search.distanceTo(new Cell(0, 1))).isEmpty();

    search.spread(origin);
    assertThat(search.pathBack(corner)).containsExactly(new Cell(0, 1), origin);
    assertThat(search.waysBack(new Cell(2, 2)))
        .isEqualTo(Direction.UP.bit() | Direction.LEFT.bit());
  }
}
