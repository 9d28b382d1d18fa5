package org.tiltyard.cli.internal.tilt;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.app.internal.tilt.Attempt;
import org.tiltyard.app.internal.tilt.TiltResult;
import org.tiltyard.app.internal.tilt.TrajectoryText;
import org.tiltyard.io.internal.Figures;
import org.tiltyard.io.internal.TextTable;

/** A {@link TiltResult} for people to read. */
final class TiltResultText {
  private TiltResultText() {}

  /** Returns a stream, since an explanation may have ten million lines. */
  static Stream<String> lines(TiltResult result) {
    List<String> ending = new ArrayList<>();
    for (long time : result.times()) {
      ending.add("at " + time + ": " + result.trajectory().cellAt(time));
    }
    ending.addAll(
        result.compared().isEmpty() ? List.of(result.position().toString()) : table(result));
    return result.explained()
        ? Stream.concat(
            TrajectoryText.lines(result.problem(), result.trajectory()), ending.stream())
        : ending.stream();
  }

  private static List<String> table(TiltResult result) {
    TextTable table = new TextTable("<<><");
    table.addRow("solver", "answer", "time");
    for (Attempt attempt : result.compared()) {
      if (attempt instanceof Attempt.Answered answer) {
        table.addRow(
            answer.solver(),
            answer.position().toString(),
            Figures.duration(answer.seconds()),
            result.isWrong(answer) ? "wrong" : "");
      } else if (attempt instanceof Attempt.Refused refused) {
        table.addRemark(refused.solver(), "skipped: it " + refused.reason() + " (--force runs it)");
      } else if (attempt instanceof Attempt.Crashed crashed) {
        table.addRemark(crashed.solver(), crashed.reason());
      }
    }
    return table.lines();
  }
}
