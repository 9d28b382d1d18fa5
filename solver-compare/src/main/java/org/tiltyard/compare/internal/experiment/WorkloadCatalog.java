package org.tiltyard.compare.internal.experiment;

import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.problem.Question;

/** What {@code tiltyard bench} runs for one problem. */
public interface WorkloadCatalog {
  static WorkloadCatalog of(ProblemKind<?> problem) {
    return Stream.of(new TiltCatalog(), new RouteCatalog(), new ChaseCatalog())
        .filter(catalog -> catalog.problem() == problem)
        .findAny()
        .orElseThrow();
  }

  ProblemKind<?> problem();

  /** Returns the simple name of the problem's JMH class. */
  String benchmark();

  /** Returns the judge's groups that a solver must pass to be timed. Being slow fails none. */
  List<String> entryGroups();

  /** Returns the workloads: the headline first, and each sweep by rising size. */
  List<Workload> workloads(Experiment experiment);

  /**
   * Returns a workload's problems to count, or to time in another process, or none if only JMH can
   * run them.
   */
  default Iterable<Question<?, ?>> questions(String workload, long seed) {
    return List.of();
  }

  /** Returns whether all of a workload's problems are as much work, so that one stands for all. */
  default boolean isRegular(Workload workload) {
    return false;
  }

  /** Returns whether it has {@link #questions}, and so can be counted. */
  default boolean isCounted() {
    return true;
  }

  /**
   * Returns whether a built-in solver that the user did not name is timed on that workload, as well
   * as counted.
   */
  default boolean isTimedUnasked(String builtIn, Workload workload, boolean quick) {
    return true;
  }

  /** Reads a workload's problems, and so refuses a file that holds none or a bad one. */
  default void read(Workload workload, long seed) {
    questions(workload.name(), seed);
  }

  /** Returns the settings of its tournament, which most problems do not have. */
  default List<Tournament> tournaments(boolean quick, long seed) {
    return List.of();
  }
}
