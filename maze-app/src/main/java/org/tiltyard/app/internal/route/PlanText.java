package org.tiltyard.app.internal.route;

import com.google.common.base.Strings;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.tiltyard.io.Scenario;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.reference.Trajectory;

/** A route for people to read and to check. */
public final class PlanText {
  private PlanText() {}

  public static String summary(Route route) {
    return Figures.counted(route.tilts(), "tilt") + ", " + Figures.counted(route.cells(), "cell");
  }

  /** Returns a stream, since a route may have millions of steps. */
  public static Stream<String> steps(RouteProblem problem, Route route) {
    int width = String.valueOf(route.tilts()).length();
    AtomicInteger number = new AtomicInteger();
    Stream<String> steps =
        Trajectory.of(problem.replaying(route))
            .stretches()
            .map(
                stretch ->
                    Strings.padStart("" + number.incrementAndGet(), width, ' ')
                        + ". "
                        + Strings.padEnd(stretch.tilt().toString(), 5, ' ')
                        + " "
                        + Figures.counted(stretch.steps(), "cell")
                        + " to "
                        + stretch.to());
    return Stream.concat(
        Stream.of(summary(route) + " from " + problem.start() + " (" + problem.rules() + ")"),
        steps);
  }

  public static String scenario(Scenario scenario, Optional<Route> route) {
    return scenario.start()
        + " to "
        + scenario.goal()
        + ": "
        + route.map(PlanText::summary).orElse("no route")
        + " (published "
        + scenario.published().stripTrailingZeros().toPlainString()
        + ")";
  }
}
