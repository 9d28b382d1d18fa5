package org.tiltyard.cli;

import com.google.common.collect.Lists;
import org.tiltyard.io.internal.JsonLine;
import org.tiltyard.reference.Stretch;

/** A {@link Solution} for programs to read. */
final class SolutionJson {
  private SolutionJson() {}

  static String of(Solution solution) {
    JsonLine json = new JsonLine().with("position", solution.position());
    if (!solution.times().isEmpty()) {
      json.with(
          "at",
          Lists.transform(
              solution.times(),
              time ->
                  new JsonLine()
                      .with("time", time)
                      .with("position", solution.trajectory().cellAt(time))));
    }
    if (!solution.compared().isEmpty()) {
      json.with("agree", solution.wrongSolvers().isEmpty());
      json.with("solvers", Lists.transform(solution.compared(), SolutionJson::attempt));
    }
    if (solution.explained()) {
      json.with(
          "stretches",
          Lists.transform(solution.trajectory().stretches().toList(), SolutionJson::stretch));
    }
    return json.toString();
  }

  private static JsonLine attempt(Attempt attempt) {
    JsonLine json = new JsonLine().with("name", attempt.solver());
    if (attempt instanceof Attempt.Answered answer) {
      json.with("position", answer.position()).with("seconds", answer.seconds());
    } else if (attempt instanceof Attempt.Refused refused) {
      json.with("skipped", refused.reason());
    } else if (attempt instanceof Attempt.Crashed crashed) {
      json.with("error", crashed.reason());
    }
    return json;
  }

  private static JsonLine stretch(Stretch stretch) {
    return new JsonLine()
        .with("begin", stretch.begin())
        .with("end", stretch.end())
        .with("tilt", stretch.tilt())
        .with("from", stretch.from())
        .with("to", stretch.to())
        .with("stop", stretch.stop());
  }
}
