package org.tiltyard.compare.internal.report;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/**
 * The kinds of figure, from which every table, chart and CSV file is made. Figures of different
 * measures are never compared.
 */
enum Measure {
  INSTRUCTIONS("Operations", "operations", "operations"),
  PYTHON_LINES("Lines of Python", "operations", "lines"),
  EXPANDED("States expanded", "expanded", "states"),
  MEMORY("Peak memory", "peak_bytes", "bytes"),
  ALLOCATED("Allocated memory", "allocated_bytes", "bytes"),
  TIME("Time", "time", "microseconds"),
  PREPARED_TIME("Time on a prepared maze", "time", "microseconds");

  /** These are the columns of counts in {@code results.csv}, so a new one goes last. */
  static final ImmutableList<Measure> COUNTED =
      ImmutableList.of(INSTRUCTIONS, PYTHON_LINES, EXPANDED, ALLOCATED, MEMORY);

  /** Figures that differ by less than this percentage are a tie, however exact they are. */
  private static final int TIE_PERCENT = 5;

  final String title;

  /** The measure's name in {@code measurements.csv}. */
  final String column;

  final String unit;

  Measure(String title, String column, String unit) {
    this.title = title;
    this.column = column;
    this.unit = unit;
  }

  static Measure ofCounts(Results.Entrant solver) {
    return solver.language().equals("python") ? PYTHON_LINES : INSTRUCTIONS;
  }

  boolean isTime() {
    return this == TIME || this == PREPARED_TIME;
  }

  boolean isBytes() {
    return this == MEMORY || this == ALLOCATED;
  }

  /** Returns a solver's figure for one call. Only a time has an interval. */
  Optional<Estimate> of(Results results, String workload, String solver) {
    Optional<Results.Count> count = results.count(workload, solver).filter(Results.Count::isTaken);
    Optional<Results.Repeat> memory = count.map(Results.Count::repeat);
    return switch (this) {
      case TIME, PREPARED_TIME ->
          timing(results, workload, solver).flatMap(Results.Measurement::time);
      case INSTRUCTIONS, PYTHON_LINES ->
          exact(
              count
                  .filter(any -> ofCounts(results.entrant(solver)) == this)
                  .map(Results.Count::operations));
      case EXPANDED -> exact(count.map(Results.Count::expanded).filter(states -> states > 0));
      case MEMORY -> exact(memory.map(Results.Repeat::peakBytes));
      case ALLOCATED -> exact(memory.map(Results.Repeat::allocatedBytes));
    };
  }

  private static Optional<Estimate> exact(Optional<? extends Number> figure) {
    return figure.map(value -> Estimate.of(List.of(value.doubleValue())));
  }

  /** Returns the measurement behind a time, and nothing for any other measure. */
  Optional<Results.Measurement> timing(Results results, String workload, String solver) {
    return this == PREPARED_TIME
        ? results.find(workload, solver, Workload.PREPARED)
        : results.unprepared(workload, solver).filter(any -> this == TIME);
  }

  /** Returns why a time or a count of operations is missing, if that is known. */
  Optional<String> excuse(Results results, String workload, String solver) {
    return timing(results, workload, solver)
        .filter(each -> each.runs().isEmpty())
        .map(Results.Measurement::note)
        .or(
            () ->
                results
                    .count(workload, solver)
                    .filter(count -> !count.isTaken() && this == ofCounts(results.entrant(solver)))
                    .map(Results.Count::note));
  }

  String text(Estimate figure) {
    if (!isTime()) {
      return isBytes() ? Figures.bytes(Math.round(figure.value())) : Figures.count(figure.value());
    }
    String time = Figures.duration(figure.value() / 1e6);
    double percent = 100 * (figure.spread() - 1);
    if (Double.isNaN(percent)) {
      return time;
    }
    return time + (percent < 100 ? " +-" + Figures.count(percent) + "%" : " (rough)");
  }

  /** Returns what sets a solver's times apart from the others', to follow a figure or a name. */
  String markOf(Results results, String solver) {
    if (this != TIME) {
      return "";
    }
    return (results.keepsState(solver) ? ", warm" : "")
        + (results.entrant(solver).isTimedByJmh() ? "" : ", not JMH");
  }

  /**
   * Takes the ratio of two figures. Times are also tied if their interval includes a ratio of 1.
   */
  boolean isTie(Estimate ratio) {
    return Math.abs(ratio.logMean()) < Math.log1p(TIE_PERCENT / 100.0)
        || (isTime() && !ratio.differsFromOne());
  }

  /** Says in words what {@link #isTie} asks of those figures. */
  String tieRule(List<Estimate> figures) {
    long rough = figures.stream().filter(figure -> Double.isNaN(figure.spread())).count();
    String rule = "A solver ties with the first of a rank if it is within ";
    String factor = "a factor of " + Figures.count(Estimate.PLAIN_DIFFERENCE);
    if (rough == figures.size()) {
      return rule + (isTime() ? factor + ", since no time has an interval." : TIE_PERCENT + "%.");
    }
    return rule
        + TIE_PERCENT
        + "%, or if their ratio's interval includes 1."
        + (rough == 0 ? "" : " A time with no interval ties within " + factor + ".");
  }

  /** Returns why the solver's figure cannot stand against the others', if it cannot. */
  Optional<String> handicap(Results results, String solver) {
    if (results.counts().stream()
        .anyMatch(count -> count.solver().equals(solver) && count.costRatio() > 1)) {
      return Optional.of("its answers are not the cheapest");
    }
    if (this == TIME && results.keepsState(solver)) {
      return Optional.of("it keeps state and its time is a warm one");
    }
    return this == PYTHON_LINES ? unseenWork(results, solver) : Optional.empty();
  }

  /** Returns nothing only if a Python solver's lines are known to grow as its whole cost does. */
  static Optional<String> unseenWork(Results results, String solver) {
    Optional<CostProfile> profile = results.profile(solver).filter(each -> each.work().isDecided());
    if (profile.isEmpty()) {
      return Optional.of("its lines may miss work inside built-ins");
    }
    return profile
        .filter(each -> !each.work().terms().equals(each.counted().terms()))
        .map(
            each ->
                "its lines miss the work inside built-ins, with which its cost is "
                    + each.work()
                    + " on generated mazes");
  }
}
