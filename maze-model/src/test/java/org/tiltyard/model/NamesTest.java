package org.tiltyard.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.tiltyard.model.random.Mazes;

class NamesTest {
  @Test
  void movesAndTiltsGoByTheirNamesAndDirections() {
    Cell middle = new Cell(1, 1);
    for (Move move : Move.values()) {
      assertThat(Move.named(move.name())).contains(move);
      assertThat(Move.between(middle, move.from(middle, Mazes.open(3, 3)))).isEqualTo(move);
    }
    for (Direction way : Direction.values()) {
      assertThat(Tilt.named(way.name()).flatMap(Tilt::direction)).contains(way);
    }
    assertThat(Move.named("up")).isEmpty();
    assertThatThrownBy(() -> Move.between(middle, new Cell(2, 0)))
        .hasMessageContaining("no neighbour");
  }
}
