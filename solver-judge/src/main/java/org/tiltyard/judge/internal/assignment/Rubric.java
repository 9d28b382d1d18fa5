package org.tiltyard.judge.internal.assignment;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.runner.internal.Verdict;

/**
 * Turns a judge's reports into points.
 *
 * @param byShare whether a group earns its share of passed cases, and not all or nothing
 */
public record Rubric(Judge judge, Map<String, Double> weights, boolean byShare) {
  public static BigDecimal rounded(double points) {
    return BigDecimal.valueOf(points).setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
  }

  public static String format(double points) {
    return rounded(points).toPlainString();
  }

  public double weight(String group) {
    return weights.getOrDefault(group, 0.0);
  }

  public double points(GroupResult group) {
    if (group.verdict() == Verdict.AC && group.declined() == 0) {
      return weight(group.name());
    }
    return (byShare || group.verdict() == Verdict.AC) && group.cases() > 0
        ? weight(group.name()) * group.passed() / group.cases()
        : 0;
  }

  public double points(Report report) {
    return report.groups().stream().mapToDouble(this::points).sum();
  }

  public double maxPoints() {
    return weights.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** A submission may hold a naive solver beside its real one. The best counts. */
  public List<Report> bestFirst(List<Report> reports) {
    return reports.stream().sorted(Comparator.comparingDouble(report -> -points(report))).toList();
  }

  /** Takes each solver's report, the best first. */
  public String feedback(List<Report> reports) {
    return scoreLine(points(reports.get(0))) + "\n\n" + findings(reports);
  }

  public String scoreLine(double points) {
    return "Score: " + format(points) + " of " + format(maxPoints());
  }

  /** Returns the feedback that follows the score. */
  public String findings(List<Report> reports) {
    Report report = reports.get(0);
    List<String> lines = new ArrayList<>(report.toText());
    if (!report.counterexample().isEmpty()) {
      lines.addAll(
          List.of(
              "", "That case, for " + judge.replayCommand("FILE") + ":", report.counterexample()));
    }
    if (reports.size() > 1) {
      lines.addAll(List.of("", "Of several solvers the best counts. The others:"));
      for (Report other : reports.subList(1, reports.size())) {
        lines.add(
            "  "
                + Printable.line(other.solver())
                + ": "
                + other.verdict().spelledOut()
                + other.firstFailure().map(group -> " in " + group.name()).orElse("")
                + ", "
                + format(points(other))
                + " points");
      }
    }
    if (!report.runtime().isEmpty()) {
      lines.addAll(List.of("", "Judged on " + Printable.line(report.runtime()) + "."));
    }
    return String.join("\n", lines) + "\n";
  }
}
