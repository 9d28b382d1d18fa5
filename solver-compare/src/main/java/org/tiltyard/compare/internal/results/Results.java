package org.tiltyard.compare.internal.results;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.collect.Iterables;
import com.google.common.math.Quantiles;
import java.util.List;
import java.util.Optional;

/**
 * All that a run measured. Every output is made from this alone. Times are in microseconds.
 *
 * @param complete false if the run was interrupted
 * @param floor the floor benchmark's iterations, for each time that it ran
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
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Count> counts) {
  public static final int VERSION = 1;

  /** The note of a solver that does not follow a workload's rules. */
  public static final String DECLINES = "declines these rules";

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
   */
  public record Setting(
      String date,
      String effort,
      long seed,
      String jdk,
      List<String> flags,
      String machine,
      @JsonSetter(nulls = Nulls.AS_EMPTY) double processorShare,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String command) {}

  /**
   * A solver and the judge's verdict on it. Only an accepted solver is measured.
   *
   * @param own whether the solver is the user's, and not built in
   * @param language "java", "python" or "plain"
   */
  public record Entrant(
      String name,
      String verdict,
      String detail,
      @JsonSetter(nulls = Nulls.AS_EMPTY) boolean own,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String language) {
    public Entrant failing(String newVerdict, String newDetail) {
      return new Entrant(name, newVerdict, newDetail, own, language);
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
   * A workload.
   *
   * @param axis what grows along its sweep, or empty if the workload is in no sweep
   * @param shape the kind of maze
   * @param ranked whether it counts toward the ranking
   * @param picture rows of {@code #} and {@code .}, or none
   */
  public record WorkloadInfo(
      String title,
      String description,
      String axis,
      double size,
      String shape,
      boolean ranked,
      List<String> picture) {}

  /**
   * One solver on one workload.
   *
   * @param mode "cold" or "prepared"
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
   * @param costRatio the cost of the solver's route divided by the least cost
   * @param note why there is no count, or why it may differ from run to run
   */
  public record Count(
      String workload,
      String solver,
      double operations,
      double expanded,
      double costRatio,
      String note) {
    public static Count missing(String workload, String solver, String why) {
      return new Count(workload, solver, 0, 0, 0, why);
    }

    @JsonIgnore
    public boolean isTaken() {
      return operations > 0;
    }
  }

  public Optional<Count> count(String workload, String solver) {
    return counts.stream()
        .filter(each -> each.workload().equals(workload) && each.solver().equals(solver))
        .findAny();
  }

  public boolean declines(String workload, String solver) {
    return count(workload, solver)
        .map(Count::note)
        .or(() -> find(workload, solver, "cold").map(Measurement::note))
        .equals(Optional.of(DECLINES));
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

  public List<String> passedSolvers() {
    return solvers.stream().filter(Entrant::passed).map(Entrant::name).toList();
  }

  public List<WorkloadInfo> headline() {
    return workloads.stream().filter(load -> load.axis().isEmpty()).toList();
  }
}
