package org.tiltyard.compare.internal.report;

import java.util.List;
import java.util.Optional;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;

/** What a chart shows. Figures of different measures are never compared. */
enum Measure {
  INSTRUCTIONS("Operations", "operations"),
  PYTHON_LINES("Lines of Python", "operations"),
  TIME("Time", "time"),
  MEMORY("Peak bytes", "memory");

  final String title;

  /** The measure's name in {@code growth.csv}. */
  final String column;

  Measure(String title, String column) {
    this.title = title;
    this.column = column;
  }

  static Measure ofCounts(Results.Entrant solver) {
    return solver.language().equals("python") ? PYTHON_LINES : INSTRUCTIONS;
  }

  /** Returns a solver's figure for a call that is not prepared. Only a time has an interval. */
  Optional<Estimate> of(Results results, String workload, String solver) {
    if (this == TIME) {
      return results.unprepared(workload, solver).flatMap(Results.Measurement::time);
    }
    Optional<Results.Count> count = results.count(workload, solver).filter(Results.Count::isTaken);
    Optional<Double> figure =
        this == MEMORY
            ? count
                .map(Results.Count::repeat)
                .map(call -> (double) Math.max(CostProfile.LEAST_BYTES, call.peakBytes()))
            : count
                .filter(any -> ofCounts(results.entrant(solver)) == this)
                .map(Results.Count::operations);
    return figure.map(value -> Estimate.of(List.of(value)));
  }
}
