package org.tiltyard.cli.internal.options;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tiltyard.app.internal.route.NoRouteAdvice;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.RouteRules;
import picocli.CommandLine.Option;

/** The options that set a route's rules, over those of its file. */
public final class RulesOptions {
  @Option(
      names = "--moves",
      paramLabel = "M",
      description =
          "roll: hold each tilt until the ball rests. steer: change it in any second. Default:"
              + " roll.")
  private RouteRules.@Nullable Moves moves;

  @Option(
      names = "--arrive",
      paramLabel = "A",
      description =
          "pass: the goal is a hole. stop: a wall must stop the ball on it. Default: pass.")
  private RouteRules.@Nullable Arrive arrive;

  @Option(names = "--minimize", paramLabel = "C", description = "tilts or cells. Default: tilts.")
  private RouteRules.@Nullable Minimize minimize;

  /** Words the advice in terms of these options. */
  public static String word(NoRouteAdvice advice) {
    return advice.inWords("--moves steer", "--arrive pass");
  }

  public boolean isGiven() {
    return moves != null || arrive != null || minimize != null;
  }

  public RouteRules over(MazeFile file) {
    return over(file.rules().moves(), file.arrive(), file.rules().minimize());
  }

  public RouteRules overUsual() {
    return over(RouteRules.USUAL.moves(), RouteRules.USUAL.arrive(), RouteRules.USUAL.minimize());
  }

  private RouteRules over(
      RouteRules.Moves usualMoves, RouteRules.Arrive usualArrive, RouteRules.Minimize usualCost) {
    return new RouteRules(
        Objects.requireNonNullElse(moves, usualMoves),
        Objects.requireNonNullElse(arrive, usualArrive),
        Objects.requireNonNullElse(minimize, usualCost));
  }
}
