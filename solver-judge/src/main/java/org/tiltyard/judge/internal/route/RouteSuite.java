package org.tiltyard.judge.internal.route;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Suite;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.reference.RouteOptimum;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.protocol.RouteCodec;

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
    return new RouteReferee(seed, extraCases.stream().map(RouteSuite::parse).toList());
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

  /** People state a cost, whether there is a route, its letters, or the JSON of {@code plan}. */
  @Override
  public Optional<String> correction(String json, String stated) {
    RouteProblem problem = parse(json);
    RouteOptimum optimum = RouteOptimum.of(problem);
    Optional<Route> best = optimum.route();
    String text = Ascii.toLowerCase(stated).replace("\"", "");
    Matcher cost =
        Pattern.compile(
                "(?:^|\\b" + Ascii.toLowerCase(problem.rules().minimize().name()) + ":)(\\d+)\\b")
            .matcher(text);
    Matcher letters = Pattern.compile("(?:^|letters:)([udlr]+)\\b").matcher(text);
    boolean isRight;
    if (text.matches("-1|false|null|none|impossible|no route|.*found:false.*")) {
      isRight = best.isEmpty();
    } else if (cost.find()) {
      isRight = best.isPresent() && cost.group(1).equals("" + problem.rules().costOf(best.get()));
    } else if (letters.find() && !problem.rules().steers()) {
      try {
        isRight =
            optimum
                .mistakeIn(
                    RouteCodec.parse(
                        "{\"found\": true, \"letters\": \"" + letters.group(1) + "\"}", problem))
                .isEmpty();
      } catch (Fault invalid) {
        isRight = false;
      }
    } else {
      isRight = best.isPresent();
    }
    return isRight
        ? Optional.empty()
        : Optional.of(
            best.map(route -> route + ", of cost " + problem.rules().costOf(route))
                .orElse("no route"));
  }

  private static RouteProblem parse(String json) {
    return new MazeFileReader(TextInput.of("a case", json)).first().toRoute();
  }
}
