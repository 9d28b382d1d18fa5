package org.tiltyard.compare.internal.report;

import com.google.common.collect.Lists;
import java.util.List;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.results.Results;

/** How the figures were found. It speaks only of the kinds of figure that the run has. */
final class Method {
  private Method() {}

  static Section of(Results results) {
    List<String> text =
        Lists.newArrayList(
            "A solver that is not built in was judged first, for right answers and not for speed or"
                + " skill. Each answer that can be wrong was also checked against the reference.");
    if (!results.counts().isEmpty()) {
      text.add(
          "An operation is one bytecode instruction of the solver or of the library beneath it, one"
              + " element of an array that is made, copied or filled, or one line of Python, which"
              + " leaves out the work inside built-ins and is never compared with Java's. A"
              + " count is the mean over a workload's first problems, up to eight. It does not"
              + " depend on the machine's speed or load, but may differ on another JDK or Python."
              + " Every counted call begins with the solver newly loaded, so its count and memory"
              + " include any spare array that later calls reuse, and a time does not.");
    }
    if (!results.growth().isEmpty()) {
      text.add(
          "A formula is stated only if no line outgrows it over the four largest sizes, and some"
              + " line keeps up with it. In Python it includes the elements that common built-ins"
              + " copy, shift or compare, and a line's processor time or the call's allocation can"
              + " refute it.");
    }
    if (results.counts().stream().anyMatch(count -> count.repeat() != null)) {
      text.add(
          "The peak is the most live memory beyond the input, sampled during the call on a"
              + " workload's first problem.");
    }
    if (!results.measurements().isEmpty()) {
      text.add(
          "Times are from JMH unless marked, in a JVM apart from the other solvers', with calls"
              + " that rotate among the workload's problems. Each is a geometric mean. One from"
              + " several processes has its 95% confidence interval, which a chart shows as a bar."
              + " A cold time includes all the work on the maze. Times get no formula, since caches"
              + " and the JIT bend their curves.");
    }
    if (!Sweep.allOf(results).isEmpty()) {
      text.add(
          "A chart's axes are logarithmic, so a level line is a constant cost. A line ends where"
              + " the next size was past the budget. An exponent after \"about\" is the slope over"
              + " the three largest sizes, and is no formula. It leaves out a file within 20% of a"
              + " larger one's size, and for memory every size up to the last with under 1 KB.");
      text.add(
          "A ratio is a cost over the cost in the row before, and its exponent is log(ratio) /"
              + " log(ratio of the sizes), which is left out where the sizes are within 20%. Files"
              + " of one size give their geometric mean. A maze that is not square has the side of"
              + " a square with as many cells.");
    }
    Results.Setting setting = results.setting();
    text.add(
        "The setting was: "
            + String.join(
                "; ",
                setting.machine(),
                setting.jdk(),
                String.join(" ", setting.flags()),
                "seed " + setting.seed(),
                setting.effort() + " effort",
                setting.date())
            + ".");
    text.add(setting.command().isEmpty() ? "" : "To repeat the run: " + setting.command());
    return new Section("Method", text, Table.NONE);
  }
}
