package org.tiltyard.compare.internal.report;

import org.tiltyard.compare.internal.results.Results;

/**
 * The quantity that a chart shows or a growth class describes. Figures of different measures are
 * never compared.
 */
enum Measure {
  INSTRUCTIONS("Operations", "operations"),
  PYTHON_LINES("Lines of Python", "operations"),
  TIME("Time", "time");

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
}
