package org.tiltyard.compare.toy;

import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.model.Maze;

/** Solves the toy problem {@code blocks}: how many of a maze's cells are blocks? */
public interface BlockCounter extends Solver {
  int count(Maze maze);

  /** The problem, by which commands and tools know it. */
  final class Kind extends ProblemKind<BlockCounter> {
    public Kind() {
      super("blocks", BlockCounter.class, "naive");
    }

    static ProblemKind<?> get() {
      return ProblemKind.named("blocks").orElseThrow();
    }
  }
}
