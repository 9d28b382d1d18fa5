package org.tiltyard.io;

import static java.util.Objects.requireNonNull;
import static org.tiltyard.io.AnswerJson.isFalse;

import com.google.common.primitives.Ints;
import java.util.Optional;
import org.tiltyard.io.internal.json.Fields;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;

/** A planner's answer as one line of JSON. */
public final class RouteJson {
  /**
   * What a planner says to a problem.
   *
   * @param route none if no goal can be reached
   * @param isExact whether the planner promises the least cost
   * @param reasonToDecline present, though it may be blank, if the planner does not support the
   *     rules
   */
  public record Answer(Optional<Route> route, boolean isExact, Optional<String> reasonToDecline) {
    public Answer(Optional<Route> route, boolean isExact) {
      this(
          requireNonNull(route, "plan() returned null; for no route, return Optional.empty()"),
          isExact,
          Optional.empty());
    }

    /** Returns the line that {@link RouteJson#read} reads. */
    @Override
    public String toString() {
      if (reasonToDecline.isPresent()) {
        return new JsonLine()
            .with("supported", false)
            .with("reason", reasonToDecline.get())
            .toString();
      }
      JsonLine json = new JsonLine().with("found", route.isPresent());
      route.ifPresent(
          found ->
              json.with("tilts", found.tilts())
                  .with("cells", found.cells())
                  .with("letters", found.letters())
                  .with("events", ProblemJson.eventsOf(found.timeline()))
                  .with("end_time", found.cells()));
      return (isExact ? json : json.with("exact", false)).toString();
    }
  }

  private RouteJson() {}

  public static String of(Optional<Route> answer) {
    return new Answer(answer, true).toString();
  }

  /**
   * Reads an answer: its {@code events} and {@code end_time}, or for whole rolls its {@code
   * letters}. Whether the route is valid in the maze is not yet checked. The caller closes the
   * input.
   *
   * @throws InputException if it is not an answer
   * @throws InvalidProblemException if it is one, but its tilts make no plan
   */
  public static Answer read(TextInput input, RouteProblem problem) {
    Fields answer = AnswerJson.readPlan(input);
    if (isFalse(answer, "supported")) {
      return new Answer(Optional.empty(), true, Optional.of(answer.word("reason")));
    }
    return new Answer(routeOf(answer, problem), !isFalse(answer, "exact"));
  }

  private static Optional<Route> routeOf(Fields answer, RouteProblem problem) {
    if (isFalse(answer, "found")) {
      return Optional.empty();
    }
    Optional<Timeline> events = answer.get("events", Timeline.class);
    Optional<Long> endTime = answer.get("end_time", Long.class);
    if (events.isPresent() && endTime.isPresent()) {
      return Optional.of(fromEvents(events.get(), endTime.get()));
    }
    if (!answer.has("letters") || problem.rules().steers()) {
      throw new InvalidProblemException(
          "it needs \"events\" and \"end_time\", or for whole rolls \"letters\"");
    }
    return Optional.of(fromLetters(answer.word("letters"), problem));
  }

  private static Route fromEvents(Timeline events, long endTime) {
    if ((events.size() == 0 ? endTime : events.time(0)) != 0) {
      throw new InvalidProblemException("it does not begin at time 0");
    }
    Route.Builder route = Route.builder();
    for (int event = 0; event < events.size(); event++) {
      if (events.tilt(event) == Tilt.FLAT
          || (event > 0 && events.tilt(event) == events.tilt(event - 1))) {
        throw new InvalidProblemException(
            "tilt " + (event + 1) + " is flat, or repeats the one before");
      }
      long until = event + 1 < events.size() ? events.time(event + 1) : endTime;
      route.roll(
          events.tilt(event).direction().orElseThrow(),
          Ints.saturatedCast(until - events.time(event)));
    }
    return route.build();
  }

  private static Route fromLetters(String letters, RouteProblem problem) {
    Route.Builder route = Route.builder();
    Cell ball = problem.start();
    for (Direction way : AnswerJson.waysOf(letters)) {
      Cell rest = problem.roll(ball, way);
      route.roll(way, ball.distanceTo(rest));
      ball = rest;
    }
    return route.build();
  }
}
