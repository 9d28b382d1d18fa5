package org.tiltyard.judge.internal.grading;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the instructor decided for one id.
 *
 * @param score in place of the judge's
 * @param add the points to add to either score, which may be negative
 */
public record Adjustment(Optional<Double> score, double add, String comment) {
  static final Adjustment NONE = new Adjustment(Optional.empty(), 0, "");

  boolean changesScore() {
    return score.isPresent() || add != 0;
  }

  /** No penalty takes a score below 0. */
  double appliedTo(double judged) {
    return Math.max(0, score.orElse(judged) + add);
  }

  /** Returns text such as "set to 80, 5 taken off", or nothing if the score stands. */
  String inWords() {
    return Stream.of(
            score.map(points -> "set to " + Rubric.format(points)).orElse(""),
            add == 0 ? "" : Rubric.format(Math.abs(add)) + (add > 0 ? " added" : " taken off"))
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }
}
