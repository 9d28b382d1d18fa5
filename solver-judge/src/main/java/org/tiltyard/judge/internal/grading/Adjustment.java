package org.tiltyard.judge.internal.grading;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.judge.internal.assignment.Rubric;

/**
 * What the instructor decided for one id.
 *
 * @param score in place of the judge's, if there is one
 * @param add the points to add to either score, which may be negative
 */
public record Adjustment(@Nullable Double score, double add, String comment) {
  public static final Adjustment NONE = new Adjustment(null, 0, "");

  boolean changesScore() {
    return score != null || add != 0;
  }

  double unclamped(double judged) {
    return (score != null ? score : judged) + add;
  }

  /** Returns text such as "set to 80, 5 taken off", or nothing if the score stands. */
  String inWords() {
    return Stream.of(
            score == null ? "" : "set to " + Rubric.format(score),
            add == 0 ? "" : Rubric.format(Math.abs(add)) + (add > 0 ? " added" : " taken off"))
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }
}
