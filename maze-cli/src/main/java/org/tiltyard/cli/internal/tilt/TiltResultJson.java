package org.tiltyard.cli.internal.tilt;

import com.google.common.collect.Lists;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.app.internal.StretchJson;
import org.tiltyard.app.internal.tilt.Attempt;
import org.tiltyard.app.internal.tilt.TiltResult;
import org.tiltyard.cli.internal.options.CallCost;
import org.tiltyard.io.internal.print.JsonLine;

/** A {@link TiltResult} for programs to read. */
final class TiltResultJson {
  private TiltResultJson() {}

  static String of(TiltResult result, Map<String, CallCost> costs) {
    JsonLine json = new JsonLine().with("position", result.position());
    if (!result.sideBySide()) {
      costs.values().forEach(cost -> cost.addTo(json));
    }
    if (!result.moments().isEmpty()) {
      json.with(
          "at",
          Lists.transform(
              result.moments(),
              moment ->
                  new JsonLine().with("time", moment.time()).with("position", moment.position())));
    }
    if (result.sideBySide()) {
      json.with("agree", result.wrongSolvers().isEmpty());
      json.with("solvers", Lists.transform(result.attempts(), attempt -> attempt(attempt, costs)));
    }
    if (result.explained()) {
      json.with(
          "stretches",
          Lists.transform(
              result.trajectory().stretches().toList(),
              stretch -> StretchJson.of(stretch, time -> time)));
    }
    return json.toString();
  }

  private static JsonLine attempt(Attempt attempt, Map<String, CallCost> costs) {
    JsonLine json = new JsonLine().with("name", attempt.solver());
    if (attempt instanceof Attempt.Answered answer) {
      json.with("position", answer.position()).with("seconds", answer.seconds());
      Optional.ofNullable(costs.get(answer.solver())).ifPresent(cost -> cost.addTo(json));
    } else if (attempt instanceof Attempt.Refused refused) {
      json.with("skipped", refused.reason());
    } else if (attempt instanceof Attempt.Crashed crashed) {
      json.with("error", crashed.reason());
    }
    return json;
  }
}
