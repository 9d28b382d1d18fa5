package org.tiltyard.io.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.random.Mazes;

class TextDrawingTest {
  private static final Cell CORNER = new Cell(0, 0);

  @Test
  void drawsThinWalls() {
    TextDrawing drawing =
        new TextDrawing(
            Maze.builder().addRow("..").addRow(".#").addWall(0, 0, Direction.DOWN).build());
    drawing.markRoll(CORNER, Direction.RIGHT, 1);

    assertThat(drawing.lines(CORNER))
        .containsExactly("+---+---+", "| >     |", "+---+---+", "|   | # |", "+---+---+");
  }

  @Test
  void showsPartOfAHugeMaze() {
    TextDrawing drawing = new TextDrawing(Mazes.open(1, 1000));
    drawing.mark(new Cell(0, 999), 'O');

    assertThat(drawing.lines(new Cell(0, 999)))
        .containsExactly(
            ".".repeat(119) + "O", "(rows 0 to 0 and columns 880 to 999 of the 1 x 1000 maze)");
  }
}
