package org.tiltyard.app.internal.sink;

import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.SinkPlanner;
import org.tiltyard.app.internal.Query;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.reference.SinkReference;

/** Asks for the plan of a sink puzzle. */
public record SinkQuery(SinkProblem problem, boolean showsExpanded)
    implements Query<SinkPlanner, SinkAnswer> {
  @Override
  public ProblemKind<SinkPlanner> kind() {
    return ProblemKind.SINK;
  }

  @Override
  public String json() {
    return ProblemJson.of(problem);
  }

  @Override
  public SinkAnswer ask(SinkPlanner planner) {
    return planner.plan(problem);
  }

  @Override
  public Optional<String> flawIn(SinkAnswer answer) {
    return answer.plan().flatMap(problem::faultIn).map(fault -> "gave an invalid plan: " + fault);
  }

  @Override
  public SinkAnswer right() {
    return new SinkAnswer(SinkReference.solve(problem).plan(), 0);
  }

  @Override
  public boolean agrees(SinkAnswer answer, SinkAnswer right) {
    return SinkReference.mistakeIn(problem, answer, right).isEmpty();
  }

  @Override
  public void addTo(JsonLine json, SinkAnswer answer) {
    json.with("found", answer.plan().isPresent());
    answer
        .plan()
        .ifPresent(plan -> json.with("tilts", plan.size()).with("letters", answer.letters()));
    if (showsExpanded && answer.expanded() > 0) {
      json.with("expanded", answer.expanded());
    }
  }

  @Override
  public String inBrief(SinkAnswer answer) {
    return answer.plan().map(plan -> Figures.counted(plan.size(), "tilt")).orElse("no plan")
        + expandedIn(answer);
  }

  @Override
  public String inFull(SinkAnswer answer) {
    return answer
            .plan()
            .map(
                plan ->
                    Figures.counted(plan.size(), "tilt")
                        + (plan.isEmpty() ? "" : ": " + answer.letters()))
            .orElse("no plan sinks every ball and no blocker")
        + expandedIn(answer);
  }

  private String expandedIn(SinkAnswer answer) {
    return showsExpanded && answer.expanded() > 0
        ? ", " + Figures.exact(answer.expanded()) + " expanded"
        : "";
  }
}
