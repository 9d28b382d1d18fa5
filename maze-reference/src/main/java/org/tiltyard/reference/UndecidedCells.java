package org.tiltyard.reference;

import java.util.Arrays;

/**
 * For one cell of the pony, the cells of Domokun at which the chance is neither 0 nor 1, each hung
 * from a neighbour nearer to the pony. {@link StayOrMoveSolver} reads it hundreds of times, so it
 * is laid out flat. Steps are {@link ChaseGraph#stepCode}s.
 */
final class UndecidedCells {
  // By place, the nearest cell first.
  final char[] cells;
  final char[] parents;
  final char[] stepUp;
  final char[] stepDown;

  // Steps that close a loop, or lead to a cell that is decided.
  final char[] offTreeFrom;
  final char[] offTreeTo;
  final char[] offTreeStep;

  private UndecidedCells(Columns tree, Columns offTree) {
    cells = tree.column(0);
    parents = tree.column(1);
    stepUp = tree.column(2);
    stepDown = tree.column(3);
    offTreeFrom = offTree.column(0);
    offTreeTo = offTree.column(1);
    offTreeStep = offTree.column(2);
  }

  static UndecidedCells of(ChaseGraph graph, SureOutcomes sureOutcomes, int pony) {
    Columns tree = new Columns(4, graph.size);
    Columns offTree = new Columns(3, graph.size * ChaseGraph.MAX_DEGREE);
    for (int cell : graph.byDistanceFrom(pony)) {
      if (sureOutcomes.isUndecided(pony * graph.size + cell)) {
        int parent = graph.towardPony(pony, cell);
        tree.add(
            cell, parent, graph.stepCode(pony, cell, parent), graph.stepCode(pony, parent, cell));
        for (int next : graph.neighbours[cell]) {
          boolean isChild =
              sureOutcomes.isUndecided(pony * graph.size + next)
                  && graph.towardPony(pony, next) == cell;
          if (next != parent && !isChild) {
            offTree.add(cell, next, graph.stepCode(pony, cell, next));
          }
        }
      }
    }
    return new UndecidedCells(tree, offTree);
  }

  /** Gathers rows of small numbers, and hands them back by column. */
  private static final class Columns {
    private final char[][] columns;
    private int rows;

    Columns(int count, int capacity) {
      columns = new char[count][capacity];
    }

    void add(int... row) {
      for (int column = 0; column < row.length; column++) {
        columns[column][rows] = (char) row[column];
      }
      rows++;
    }

    char[] column(int column) {
      return Arrays.copyOf(columns[column], rows);
    }
  }
}
