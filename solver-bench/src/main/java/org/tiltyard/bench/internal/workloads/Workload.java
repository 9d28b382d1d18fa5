package org.tiltyard.bench.internal.workloads;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.Solver;
import org.tiltyard.model.Maze;

/**
 * Something to time.
 *
 * @param axis what grows along its sweep, or empty if it is in none
 * @param ranked whether it counts toward the ranking
 * @param hasPrepared whether it is also timed on a prepared maze
 * @param task makes the problems, which may take a while
 */
public record Workload(
    String title,
    String description,
    String shape,
    String axis,
    double size,
    boolean ranked,
    boolean hasPrepared,
    Supplier<Task> task) {
  public List<String> modes() {
    return hasPrepared ? List.of("cold", "prepared") : List.of("cold");
  }

  /**
   * Returns whether a solver has a {@code prepare} of its own, without which there is nothing more
   * to time.
   */
  static boolean prepares(Solver solver) {
    return Stream.of(solver.getClass().getMethods())
        .anyMatch(method -> method.getName().equals("prepare") && !method.isDefault());
  }

  /** The problems of a workload. */
  public interface Task {
    Maze maze();

    /** Returns the calls to time in turn. There are none if the solver does not prepare. */
    List<Call> calls(Solver solver, boolean prepared);
  }

  /** Judges a solver's answer. */
  public interface Check {
    /** Returns what is wrong with it, if anything. */
    Optional<String> mistakeIn(@Nullable Object answer);
  }

  /** One call to a solver, and its check. Where no answer is wrong there is none. */
  public record Call(Supplier<Object> run, Optional<Check> check) {}
}
