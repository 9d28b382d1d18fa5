package org.tiltyard.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;

/**
 * What a planner says to a {@link SinkProblem}.
 *
 * @param plan the tilts, or none if no tilts solve the puzzle
 * @param expanded how many states had their tilts tried, or 0 if the planner does not say
 */
public record SinkAnswer(Optional<List<Direction>> plan, long expanded) {
  public SinkAnswer {
    plan = plan.map(List::copyOf);
  }

  public static SinkAnswer found(List<Direction> plan, long expanded) {
    return new SinkAnswer(Optional.of(plan), expanded);
  }

  public static SinkAnswer noPlan(long expanded) {
    return new SinkAnswer(Optional.empty(), expanded);
  }

  /** Returns a letter for each tilt, as in {@code RDL}. */
  public String letters() {
    return plan.orElse(List.of()).stream()
        .map(way -> way.name().substring(0, 1))
        .collect(joining());
  }

  /** Returns the JSON of an answer. */
  @Override
  public String toString() {
    return "{\"found\": "
        + plan.isPresent()
        + ", \"letters\": \""
        + letters()
        + "\", \"expanded\": "
        + expanded
        + "}";
  }
}
