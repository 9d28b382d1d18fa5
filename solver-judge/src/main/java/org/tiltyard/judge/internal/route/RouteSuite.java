package org.tiltyard.judge.internal.route;

import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Suite;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.reference.RouteOptimum;

/** The route problem's part in the judge. */
public final class RouteSuite implements Suite {
  /** A longer route may not fit in a planner's reply. */
  private static final int MAX_TILTS = 150_000;

  /** For {@link java.util.ServiceLoader}. */
  public RouteSuite() {}

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.ROUTE;
  }

  @Override
  public Referee referee(long seed, List<String> extraCases) {
    return new RouteReferee(
        seed,
        extraCases.stream()
            .map(json -> new MazeFileReader(TextInput.of("a case", json)).first().toRoute())
            .toList());
  }

  @Override
  public List<String> readCases(TextInput input) {
    List<RouteProblem> cases = new MazeFileReader(input).readRoutes();
    if (cases.stream()
        .flatMap(each -> RouteOptimum.of(each).route().stream())
        .anyMatch(route -> route.tilts() > MAX_TILTS)) {
      throw new InvalidProblemException(
          "an extra case's route is past the limit of " + MAX_TILTS + " tilts");
    }
    return cases.stream().map(ProblemJson::of).toList();
  }
}
