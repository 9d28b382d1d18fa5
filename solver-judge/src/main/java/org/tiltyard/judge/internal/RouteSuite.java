package org.tiltyard.judge.internal;

import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.TextInput;

/** The route problem's part in the judge. */
public final class RouteSuite implements Suite {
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
    return new MazeFileReader(input).readRoutes().stream().map(ProblemJson::of).toList();
  }
}
