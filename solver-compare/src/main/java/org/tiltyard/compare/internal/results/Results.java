package org.tiltyard.compare.internal.results;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.collect.Iterables;
import com.google.common.math.Quantiles;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.compare.internal.cost.Formula;

/**
 * All that a run measured. Every output is made from this alone. Times are in microseconds.
 *
 * @param complete false if the run was interrupted
 * @param floor the floor benchmark's iterations, for each time that it ran
 * @param profiles one for each of the user's solvers that could be profiled
 * @param unread what is wrong with each of the user's files that was left out
 */
public record Results(
    int formatVersion,
    String problem,
    boolean complete,
    Setting setting,
    List<Entrant> solvers,
    List<WorkloadInfo> workloads,
    List<Measurement> measurements,
    List<List<Double>> floor,
    List<Match> tournament,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Count> counts,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Growth> growth,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<CostProfile> profiles,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> unread) {
  /**
   * Version 1 has no formulas, memory or warm times, and version 2 has no judged groups or unread
   * files. Each is read as having none.
   */
  public static final int VERSION = 3;

  /** How the shape of a workload from the user's file begins. */
  public static final String OWN_FILES = "the given files";

  /** The mode of a call that does all the work on the maze. */
  public static final String COLD = "cold";

  /** The mode that stands in for cold if the solver keeps state between calls. */
  public static final String WARM = "warm";

  /** How the note of a size that was past the budget begins. */
  public static final String NOT_RUN = "not run: ";

  /** The note of a solver that does not follow a workload's rules. */
  public static final String DECLINES = "declines this workload";

  public Results {
    Iterable<List<Double>> runs =
        Iterables.concat(
            floor, measurements.stream().flatMap(each -> each.runs().stream()).toList());
    checkArgument(
        Iterables.all(
            runs, run -> !run.isEmpty() && run.stream().allMatch(time -> time >= 0 && time < 1e15)),
        "a run has no times, or an impossible one");
    checkArgument(
        workloads.stream().allMatch(load -> load.axis().isEmpty() || load.size() >= 1),
        "a sweep's size is below 1");
    checkArgument(
        tournament.stream()
            .allMatch(
                match ->
                    !match.winRates().isEmpty()
                        && match.winRates().size() == tournament.get(0).winRates().size()),
        "the matches do not all have the same mazes");
  }

  /**
   * What is needed to repeat the run.
   *
   * @param processorShare how much of a processor the timed JVMs had, or 0 if that is unknown
   * @param profilers the JMH profilers that the user attached
   * @param title the report's, or empty, as is its author
   */
  public record Setting(
      String date,
      String effort,
      long seed,
      String jdk,
      List<String> flags,
      String machine,
      @JsonSetter(nulls = Nulls.AS_EMPTY) double processorShare,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String command,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> profilers,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String title,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String author) {}

  /**
   * A solver and the judge's verdict on it. Only an accepted solver is measured.
   *
   * @param detail why it failed or, if it passed, why it has no profile
   * @param own whether the solver is the user's, and not built in
   * @param language "java", "python" or "plain"
   * @param caveat where an accepted solver goes wrong beyond what is judged, or empty
   * @param groups those that it was judged on
   */
  public record Entrant(
      String name,
      String verdict,
      String detail,
      @JsonSetter(nulls = Nulls.AS_EMPTY) boolean own,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String language,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String caveat,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<Group> groups) {
    public Entrant judged(String newVerdict, String newDetail) {
      return new Entrant(name, newVerdict, newDetail, own, language, caveat, groups);
    }

    /**
     * An empty language means Java, because the first release had only Java and wrote no language.
     */
    @JsonIgnore
    public boolean isTimedByJmh() {
      return language.isEmpty() || language.equals("java");
    }

    public boolean passed() {
      return verdict.equals("AC");
    }
  }

  /**
   * How a solver did in one of the judge's groups.
   *
   * @param largest the largest of each size among the group's cases, in words, or empty
   */
  public record Group(String name, int passed, int declined, int cases, String largest) {}

  /**
   * A workload.
   *
   * @param axis what grows along its sweep, or empty if the workload is in no sweep
   * @param shape the kind of maze
   * @param ranked whether it counts toward the ranking
   * @param picture the rows of a maze that an earlier release stored, which are only passed on
   */
  public record WorkloadInfo(
      String title,
      String description,
      String axis,
      double size,
      String shape,
      boolean ranked,
      List<String> picture) {
    @JsonIgnore
    public boolean isFile() {
      return shape.startsWith(OWN_FILES);
    }
  }

  /**
   * One solver on one workload.
   *
   * @param mode "cold", "warm" or "prepared"
   * @param runs the iterations' times for a call, for each JVM
   * @param note why there is no time, or a remark on the time, or empty
   */
  public record Measurement(
      String workload,
      String solver,
      String mode,
      List<List<Double>> runs,
      double bytes,
      String note) {
    public Optional<Estimate> time() {
      return runs.isEmpty() ? Optional.empty() : Optional.of(Estimate.ofRuns(runs));
    }

    /** Returns the median of all the iterations, or NaN if there are none. */
    public double median() {
      return runs.isEmpty()
          ? Double.NaN
          : Quantiles.median().compute(runs.stream().flatMap(List::stream).toList());
    }
  }

  /**
   * One strategy in one setting of a tournament: its share of wins on each maze, and its mean turns
   * and thinking time for a game.
   */
  public record Match(
      String setting, String solver, List<Double> winRates, double turns, double thinking) {}

  /**
   * What one solver's call takes on one workload, as means over its first problems.
   *
   * @param operations 0 if there is no count
   * @param expanded 0 if the solver does not report it
   * @param costRatio the cost of the solver's answer divided by the least cost
   * @param note why there is no count, or why it may differ from run to run
   * @param repeat null if the call was too costly to make again
   */
  public record Count(
      String workload,
      String solver,
      double operations,
      double expanded,
      double costRatio,
      String note,
      @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL)
          @Nullable Repeat repeat) {
    public static Count missing(String workload, String solver, String why) {
      return new Count(workload, solver, 0, 0, 0, why, null);
    }

    @JsonIgnore
    public boolean isTaken() {
      return operations > 0;
    }
  }

  /** The memory of the call on a workload's first problem, and its cost when it is made again. */
  public record Repeat(
      long allocatedBytes,
      long peakBytes,
      long firstOperations,
      long repeatedOperations,
      boolean keepsState) {}

  /** A solver's formulas along one sweep. In Python the work includes that inside built-ins. */
  public record Growth(String solver, String axis, String shape, Formula work, Formula peakBytes) {}

  public Optional<CostProfile> profile(String solver) {
    return profiles.stream().filter(each -> each.solver().equals(solver)).findAny();
  }

  /** Returns the counts in which the solver did other work when it was called again. */
  public List<Count> countsWithState(String solver) {
    return counts.stream()
        .filter(
            each ->
                each.solver().equals(solver) && each.repeat() != null && each.repeat().keepsState())
        .toList();
  }

  public boolean keepsState(String solver) {
    return !countsWithState(solver).isEmpty()
        || profile(solver).filter(found -> found.example().keepsState()).isPresent();
  }

  /** Returns the cold measurement, or the warm one of a solver that keeps state. */
  public Optional<Measurement> unprepared(String workload, String solver) {
    return find(workload, solver, COLD).or(() -> find(workload, solver, WARM));
  }

  public Optional<Count> count(String workload, String solver) {
    return counts.stream()
        .filter(each -> each.workload().equals(workload) && each.solver().equals(solver))
        .findAny();
  }

  public Entrant entrant(String solver) {
    return solvers.stream().filter(each -> each.name().equals(solver)).findAny().orElseThrow();
  }

  public Optional<Measurement> find(String workload, String solver, String mode) {
    return measurements.stream()
        .filter(
            each ->
                each.workload().equals(workload)
                    && each.solver().equals(solver)
                    && each.mode().equals(mode))
        .findAny();
  }

  public Optional<Estimate> time(String workload, String solver, String mode) {
    return find(workload, solver, mode).flatMap(Measurement::time);
  }

  /** Only a time from several processes has an interval. */
  public boolean hasIntervals() {
    return measurements.stream().anyMatch(each -> each.runs().size() > 1);
  }

  public List<String> passedSolvers() {
    return solvers.stream().filter(Entrant::passed).map(Entrant::name).toList();
  }

  /** Returns the workloads that are known by their titles, and not only by their sizes. */
  public List<WorkloadInfo> headline() {
    return workloads.stream().filter(load -> load.axis().isEmpty() || load.isFile()).toList();
  }
}
