package org.tiltyard.reference;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/**
 * The chase as a Markov decision process. Open cells are numbered from 0, and a <em>state</em> is
 * {@code pony * size + domokun}. Each state is met twice in a turn: with the pony to move, and with
 * Domokun to move.
 */
final class ChaseGraph {
  static final int MAX_DEGREE = 4;

  final int size;
  final int exit;

  /** For each cell, the cells that one step leads to. */
  final int[][] neighbours;

  /** For each cell, where the pony can be next: its neighbours, and lastly the cell itself. */
  final int[][] moves;

  private final Maze maze;
  private final Cell[] cells;
  private final int[] numberByIndex;

  /** For each state, a bit for each of Domokun's neighbours that is nearer to the pony. */
  private final byte[] nearer;

  /** The chance of a step, by its {@link #stepCode}. */
  private final double[] chances = new double[code(MAX_DEGREE + 1, 0, 0)];

  ChaseGraph(ChaseProblem problem) {
    maze = problem.maze();
    cells =
        IntStream.range(0, maze.cellCount())
            .mapToObj(maze::cellAt)
            .filter(maze::isOpen)
            .toArray(Cell[]::new);
    size = cells.length;
    numberByIndex = new int[maze.cellCount()];
    for (int cell = 0; cell < size; cell++) {
      numberByIndex[maze.indexOf(cells[cell])] = cell;
    }
    exit = numberOf(problem.exit());
    neighbours = new int[size][];
    moves = new int[size][];
    for (int cell = 0; cell < size; cell++) {
      Cell from = cells[cell];
      int[] next =
          Stream.of(Direction.values())
              .filter(way -> maze.canStep(from, way))
              .mapToInt(way -> numberOf(from.step(way)))
              .toArray();
      moves[cell] = Ints.concat(next, new int[] {cell});
      // A walled-in Domokun rests, which is a step to its own cell.
      neighbours[cell] = next.length > 0 ? next : moves[cell];
    }
    nearer = new byte[size * size];
    for (int pony = 0; pony < size; pony++) {
      findNearer(pony);
    }
    tabulateChances(problem.difficulty() / (double) ChaseProblem.MAX_DIFFICULTY);
  }

  private void findNearer(int pony) {
    int[] depth = new int[size];
    for (int cell : byDistanceFrom(pony, depth)) {
      for (int slot = 0; slot < neighbours[cell].length; slot++) {
        if (depth[neighbours[cell][slot]] < depth[cell]) {
          nearer[pony * size + cell] |= (byte) (1 << slot);
        }
      }
    }
  }

  private void tabulateChances(double hunting) {
    for (int degree = 1; degree <= MAX_DEGREE; degree++) {
      for (int bits = 0; bits < 1 << degree; bits++) {
        int hunted = bits == 0 ? (1 << degree) - 1 : bits;

        for (int slot = 0; slot < degree; slot++) {
          chances[code(degree, bits, slot)] =
              (1 - hunting) / degree + (hunted >> slot & 1) * hunting / Integer.bitCount(hunted);
        }
      }
    }
  }

  /** Returns the cells that can be reached from the origin, itself first and the farthest last. */
  int[] byDistanceFrom(int origin) {
    return byDistanceFrom(origin, new int[size]);
  }

  private int[] byDistanceFrom(int origin, int[] depth) {
    int[] order = new int[size];
    int count = 0;
    order[count++] = origin;
    depth[origin] = 1;
    for (int head = 0; head < count; head++) {
      for (int next : neighbours[order[head]]) {
        if (depth[next] == 0) {
          depth[next] = depth[order[head]] + 1;
          order[count++] = next;
        }
      }
    }
    return Arrays.copyOf(order, count);
  }

  /** Returns a small number that stands for the chance of Domokun's step to a neighbour. */
  int stepCode(int pony, int from, int to) {
    return code(
        neighbours[from].length, nearer[pony * size + from], Ints.indexOf(neighbours[from], to));
  }

  private static int code(int degree, int nearerBits, int slot) {
    return (degree << MAX_DEGREE | nearerBits) * MAX_DEGREE + slot;
  }

  double chanceOf(int stepCode) {
    return chances[stepCode];
  }

  double stepChance(int pony, int from, int to) {
    return chanceOf(stepCode(pony, from, to));
  }

  /** Returns the first of Domokun's neighbours that is nearer to the pony. */
  int towardPony(int pony, int domokun) {
    return neighbours[domokun][Integer.numberOfTrailingZeros(nearer[pony * size + domokun])];
  }

  int numberOf(Cell cell) {
    checkArgument(maze.isOpen(cell), "%s is not an open cell", cell);
    return numberByIndex[maze.indexOf(cell)];
  }

  Cell cell(int number) {
    return cells[number];
  }
}
