package org.tiltyard.cli.internal.tilt;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.app.internal.tilt.Attempt;
import org.tiltyard.app.internal.tilt.TiltResult;
import org.tiltyard.app.internal.tilt.TrajectoryText;
import org.tiltyard.cli.internal.options.CallCost;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.TextTable;

/** A {@link TiltResult} for people to read. */
final class TiltResultText {
  private TiltResultText() {}

  /** Returns a stream, since an explanation may have ten million lines. */
  static Stream<String> lines(TiltResult result, Map<String, CallCost> costs) {
    List<String> ending = new ArrayList<>();
    for (TiltResult.Moment moment : result.moments()) {
      ending.add("at " + moment.time() + ": " + moment.position());
    }
    ending.addAll(
        !result.sideBySide()
            ? List.of(
                result.position()
                    + costs.values().stream()
                        .findAny()
                        .map(cost -> " in " + cost.inWords())
                        .orElse(""))
            : table(result, costs));
    return result.explained()
        ? Stream.concat(
            TrajectoryText.lines(result.problem(), result.trajectory()), ending.stream())
        : ending.stream();
  }

  private static List<String> table(TiltResult result, Map<String, CallCost> costs) {
    TextTable table = new TextTable(costs.isEmpty() ? "<<><" : "<<>>>>><");
    List<String> headings = Lists.newArrayList("solver", "answer", "time");
    headings.addAll(costs.isEmpty() ? List.of() : CallCost.HEADINGS);
    table.addRow(headings.toArray(String[]::new));
    for (Attempt attempt : result.attempts()) {
      if (attempt instanceof Attempt.Answered answer) {
        List<String> cells =
            Lists.newArrayList(
                answer.solver(), answer.position().toString(), Figures.duration(answer.seconds()));
        Optional<CallCost> cost = Optional.ofNullable(costs.get(answer.solver()));
        cost.map(CallCost::cells).ifPresent(cells::addAll);
        cells.add(result.isWrong(answer) ? "wrong" : "");
        table.addRow(cells.toArray(String[]::new));
        cost.flatMap(CallCost::stateRemark).ifPresent(remark -> table.addRemark("", remark));
      } else if (attempt instanceof Attempt.Refused refused) {
        table.addRemark(refused.solver(), "skipped: it " + refused.reason() + " (--force runs it)");
      } else if (attempt instanceof Attempt.Crashed crashed) {
        table.addRemark(crashed.solver(), crashed.reason());
      }
    }
    return table.lines();
  }
}
