package org.tiltyard.judge.internal.grading;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Locale;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.runner.internal.Verdict;

/**
 * The values of {@code junit.xml}: a test suite for each submission, and a test case for each
 * group.
 */
record JUnitXml(List<TestSuite> suites) {
  record TestSuite(
      String id, String time, List<TestCase> cases, long failures, long errors, long skipped) {}

  /** Its element is empty for a group that passed. */
  record TestCase(String name, String time, String element, Verdict verdict, String text) {}

  static JUnitXml of(List<Row> rows) {
    return new JUnitXml(
        rows.stream()
            .flatMap(row -> row.report().map(report -> suiteOf(row.entry().id(), report)).stream())
            .toList());
  }

  private static TestSuite suiteOf(String id, Report report) {
    List<TestCase> cases = Lists.transform(report.groups(), group -> caseOf(group, report));
    Multiset<String> elements = HashMultiset.create(Lists.transform(cases, TestCase::element));
    return new TestSuite(
        id,
        time(report.seconds()),
        cases,
        elements.count("failure"),
        elements.count("error"),
        elements.count("skipped"));
  }

  private static TestCase caseOf(GroupResult group, Report report) {
    String element =
        switch (group.verdict()) {
          case AC -> "";
          case NA -> "skipped";
          case WA, TLE, MLE -> "failure";
          case RTE, CE -> "error";
        };
    return new TestCase(
        group.name(),
        time(group.seconds()),
        element,
        group.verdict(),
        group.cases() > 0 ? group.detail() : String.join("\n", report.explanation()));
  }

  private static String time(double seconds) {
    return String.format(Locale.ROOT, "%.3f", seconds);
  }
}
