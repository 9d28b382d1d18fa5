package org.tiltyard.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.io.internal.Figures;
import org.tiltyard.io.internal.TextTable;

/** A {@link Solution} for people to read. */
final class SolutionText {
  private SolutionText() {}

  /** Returns a stream, since an explanation may have ten million lines. */
  static Stream<String> lines(Solution solution) {
    List<String> ending = new ArrayList<>();
    for (long time : solution.times()) {
      ending.add("at " + time + ": " + solution.trajectory().cellAt(time));
    }
    ending.addAll(
        solution.compared().isEmpty() ? List.of(solution.position().toString()) : table(solution));
    return solution.explained()
        ? Stream.concat(
            Explanation.lines(solution.problem(), solution.trajectory()), ending.stream())
        : ending.stream();
  }

  private static List<String> table(Solution solution) {
    TextTable table = new TextTable("<<><");
    table.addRow("solver", "answer", "time");
    for (Attempt attempt : solution.compared()) {
      if (attempt instanceof Attempt.Answered answer) {
        table.addRow(
            answer.solver(),
            answer.position().toString(),
            Figures.duration(answer.seconds()),
            solution.isWrong(answer) ? "wrong" : "");
      } else if (attempt instanceof Attempt.Refused refused) {
        table.addRemark(refused.solver(), "skipped: it " + refused.reason() + " (--force runs it)");
      } else if (attempt instanceof Attempt.Crashed crashed) {
        table.addRemark(crashed.solver(), crashed.reason());
      }
    }
    return table.lines();
  }
}
