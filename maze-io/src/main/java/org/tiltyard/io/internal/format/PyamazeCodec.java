package org.tiltyard.io.internal.format;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;

/**
 * pyamaze's table: a row {@code "(row, col)",E,W,N,S} for each cell, counted from 1, where 1 is an
 * open side.
 */
public final class PyamazeCodec implements Codec {
  private static final ImmutableList<Direction> SIDES =
      ImmutableList.of(Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN);
  private static final Pattern HEADER = Pattern.compile("(?i)\\W*cell\\W+E\\W+W\\W+N\\W+S\\W*");

  /** A table with other columns is recognised too, so that its refusal can say what is wrong. */
  private static final Pattern OPENING =
      Pattern.compile(
          "(?i)[\\s,;]*+(?=.*\\bcell\\b)(?=.*\\bE\\b)(?=.*\\bW\\b)(?=.*\\bN\\b)(?=.*\\bS\\b).*+\\n"
              + "[\\s,;]*+.*\\( *\\d+, *\\d+ *\\)");

  private static final Pattern ROW =
      Pattern.compile("[\\s\"]*\\( *(\\d{1,4}), *(\\d{1,4}) *\\)((?:[\\s\",;]+[01]){4})[\\s\",;]*");

  @Override
  public boolean recognises(String opening, String fileName) {
    return OPENING.matcher(opening).lookingAt();
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    CellWalls cells = new CellWalls((x, y) -> "(" + (y + 1) + ", " + (x + 1) + ")");
    Lines.forEach(
        source,
        line -> {
          if (!line.matches("[\\s,;]*") && !HEADER.matcher(line).matches()) {
            add(source.text().line(), line, cells);
          }
        });
    source.notes().inferred("read as pyamaze's table, whose cell (1, 1) is [0, 0] here");
    return MazeFile.of(cells.toMaze(false));
  }

  private static void add(int lineNumber, String line, CellWalls cells) {
    Matcher row = ROW.matcher(line);
    if (!row.matches()) {
      throw new InvalidProblemException(
          Quoted.of(line)
              + " is not a row of pyamaze's table, which has just the columns cell,E,W,N,S, as in"
              + " \"(1, 2)\",1,0,0,1");
    }
    int x = Integer.parseInt(row.group(2)) - 1;
    int y = Integer.parseInt(row.group(1)) - 1;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= Limits.MAX_SIDE) {
      throw new InvalidProblemException(
          "pyamaze's cells count from 1, up to the limit of " + Limits.MAX_SIDE);
    }
    String open = CharMatcher.anyOf("01").retainFrom(row.group(3));
    cells.put(
        lineNumber,
        x,
        y,
        IntStream.range(0, SIDES.size())
            .filter(side -> open.charAt(side) == '0')
            .map(side -> SIDES.get(side).bit())
            .sum());
  }

  @Override
  public void write(MazeFile content, Map<Cell, Character> letters, Writer out) throws IOException {
    Maze maze = content.maze();
    out.write("  cell  ,E,W,N,S\n");
    for (int col = 0; col < maze.cols(); col++) {
      for (int row = 0; row < maze.rows(); row++) {
        out.write("\"(" + (row + 1) + ", " + (col + 1) + ")\"");
        for (Direction side : SIDES) {
          out.write(maze.canStep(row, col, side) ? ",1" : ",0");
        }
        out.write('\n');
      }
    }
  }
}
