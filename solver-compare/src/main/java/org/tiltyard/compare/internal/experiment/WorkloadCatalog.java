package org.tiltyard.compare.internal.experiment;

import com.google.common.base.CaseFormat;
import com.google.common.base.Joiner;
import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.jmh.TakeTurns;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.judge.internal.Referees;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteRules;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.ProblemPart;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;

/**
 * One problem's part in {@code bench}, {@code profile} and {@code compare}. Workloads and their
 * questions are enough for counting. A command that needs more is refused, unless the catalog
 * offers that.
 */
public interface WorkloadCatalog extends ProblemPart {
  static WorkloadCatalog of(ProblemKind<?> problem) {
    return ProblemPart.require(WorkloadCatalog.class, problem, "measured");
  }

  /** Returns the generated workloads: the headline first, and each sweep by rising size. */
  List<Workload> workloads(Experiment experiment);

  /**
   * Returns a generated workload's problems to count, or to time in another process, or none if
   * only JMH can run them.
   */
  Iterable<Question<?, ?>> questions(String workload, long seed);

  /** A dialogue has no {@link #questions}, and so cannot be counted. */
  default boolean isCounted() {
    return ProblemType.of(kind()).isPresent();
  }

  /** Returns the problem's JMH class, such as TiltBenchmark, without which nothing is timed. */
  default Optional<String> benchmark() {
    String name = CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, kind().name()) + "Benchmark";
    return Optional.ofNullable(TakeTurns.class.getResource(name + ".class")).map(found -> name);
  }

  /** Returns the sizes that the user may sweep. */
  default Set<SweepRange.Axis> axes() {
    return Set.of();
  }

  /** Returns the names of the mazes that the user may choose. */
  default Collection<String> shapes() {
    return List.of();
  }

  /** Returns whether the user may choose its rules. */
  default boolean hasRules() {
    return false;
  }

  /** Returns the ways to profile a solver, of which the first that it does not decline is taken. */
  default List<ProfilePlan> profilePlans(long seed, Optional<RouteRules> rules) {
    return List.of();
  }

  /** Returns the judge's groups that a solver must pass to be measured. Being slow fails none. */
  default List<String> entryGroups() {
    return Referees.of(kind(), 0, List.of()).usualGroups().stream()
        .filter(group -> !group.equals("scale"))
        .toList();
  }

  /** Returns what passing those groups shows, to follow a solver's name. */
  default String meaningOfAPass() {
    return "gives right answers";
  }

  /**
   * Returns the sizes of one of its problems by name, such as "maze side". Where several grow from
   * file to file, an earlier one is preferred as the axis.
   */
  default Map<String, Long> sizesOf(Object problem) {
    return Map.of();
  }

  /** Returns the rules of one of its problems in words, if the user may choose them. */
  default Optional<String> rulesOf(Object problem) {
    return Optional.empty();
  }

  /** The sizes of each problem in a file, and the distinct rules that those problems have. */
  record Contents(List<Map<String, Long>> sizes, List<String> rules) {}

  /** Refuses a file that is not of its problem. */
  default Contents contentsOf(TextInput file) {
    List<?> problems = ProblemType.of(kind()).orElseThrow().read(file);
    return new Contents(
        problems.stream().map(this::sizesOf).toList(),
        problems.stream().flatMap(problem -> rulesOf(problem).stream()).distinct().toList());
  }

  /** Returns the benchmark's methods that time a file. */
  default List<String> methodsForFiles() {
    return Workload.COLD_ONLY;
  }

  /** A maze that is not square has the side of a square with as many cells. */
  static Map<String, Long> sideOf(Maze maze) {
    return Map.of(SweepRange.Axis.SIDE.title(), Math.round(Math.sqrt(maze.cellCount())));
  }

  /** Returns the largest of each size among some problems, in words. */
  static String largestOf(List<Map<String, Long>> problems) {
    Map<String, Long> largest = new LinkedHashMap<>();
    problems.forEach(sizes -> sizes.forEach((name, size) -> largest.merge(name, size, Math::max)));
    return Joiner.on("; ")
        .withKeyValueSeparator(' ')
        .join(Maps.transformValues(largest, Figures::exact));
  }

  /** Returns whether all of a workload's problems are as much work, so that one stands for all. */
  default boolean isRegular(Workload workload) {
    return false;
  }

  /** Returns whether they are so close in cost that two timed turns need not see the same ones. */
  default boolean areAlike(Workload workload) {
    return isRegular(workload);
  }

  /**
   * Returns whether a built-in solver that the user did not name is timed on that workload, as well
   * as counted.
   */
  default boolean isTimedUnasked(String builtIn, Workload workload, boolean quick) {
    return true;
  }

  /** Asks a solver how many states it expands, which is 0 if it does not report them. */
  default long expandedStates(SolverProcess solver, Question<?, ?> question) throws Fault {
    return 0;
  }

  /** Has a solver play the problem's tournament, which most problems do not have. */
  default List<Results.Match> play(SolverIdentity solver, boolean quick, long seed) throws Fault {
    return List.of();
  }

  /** Returns what the best play would win in that tournament. */
  default List<Results.Match> bestPossible(boolean quick, long seed) {
    return List.of();
  }
}
