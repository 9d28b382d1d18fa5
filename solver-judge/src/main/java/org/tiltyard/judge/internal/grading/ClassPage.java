package org.tiltyard.judge.internal.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.math.Quantiles;
import com.google.common.math.Stats;
import com.google.common.primitives.Ints;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.runner.internal.Verdict;

/** The values of {@code class.html}, which shows the class at a glance and needs no network. */
record ClassPage(
    String problem,
    String judged,
    String maximum,
    String median,
    String mean,
    List<Bin> bins,
    List<PassRate> groups,
    List<Mistake> mistakes,
    List<Line> looks,
    List<Line> rows) {
  private static final int BINS = 10;
  private static final int MAX_MISTAKES = 8;

  record Bin(String label, int count, double height) {}

  record PassRate(String name, long passed, int of, long percent) {}

  record Mistake(String text, List<Line> who) {}

  /** Its link is empty if it has no feedback. */
  record Line(Row row, String score, String link) {}

  static ClassPage of(Gradebook book, Map<Row, String> feedbackNames) {
    List<Line> lines =
        book.rows().stream()
            .map(
                row ->
                    new Line(
                        row,
                        row.hasPoints() ? Rubric.format(row.points()) : "",
                        URLEncoder.encode(feedbackNames.getOrDefault(row, ""), UTF_8)))
            .toList();
    // A group's work counts once, and so does each different score that a member was given.
    Set<Object> seen = new HashSet<>();
    List<Line> judged =
        lines.stream()
            .filter(
                line -> line.row.report().isPresent() && seen.add(line.row.entry().submission()))
            .toList();
    List<Double> scores =
        book.rows().stream()
            .filter(
                row ->
                    row.hasPoints()
                        && seen.add(
                            List.of(
                                row.entry().files().isEmpty() ? row : row.entry().files(),
                                row.points())))
            .map(Row::points)
            .toList();
    Rubric rubric = book.rubric();
    return new ClassPage(
        rubric.judge().referee().problem().name(),
        Figures.counted(judged.size(), "submission"),
        Rubric.format(rubric.maxPoints()),
        scores.isEmpty() ? "" : Rubric.format(Quantiles.median().compute(scores)),
        scores.isEmpty() ? "" : Rubric.format(Stats.meanOf(scores)),
        bins(scores, rubric.maxPoints()),
        Lists.transform(rubric.judge().groups(), group -> passRate(group, judged)),
        mistakes(judged),
        lines.stream().filter(line -> line.row.needsALook()).toList(),
        lines);
  }

  /** Full marks, and any score above them, have a bin of their own. */
  private static List<Bin> bins(List<Double> scores, double maximum) {
    int[] counts = new int[BINS + 1];
    scores.forEach(
        score ->
            counts[maximum > 0 ? (int) Math.min(BINS, BINS * score / maximum + 1e-9) : BINS]++);
    int most = Math.max(1, Ints.max(counts));
    return IntStream.rangeClosed(0, BINS)
        .mapToObj(
            bin ->
                new Bin(
                    Rubric.format(maximum * bin / BINS) + (bin < BINS ? "+" : ""),
                    counts[bin],
                    7.0 * counts[bin] / most))
        .toList();
  }

  private static PassRate passRate(String group, List<Line> judged) {
    long passed =
        judged.stream()
            .filter(line -> line.row.reports().get(0).group(group).verdict() == Verdict.AC)
            .count();
    return new PassRate(
        group, passed, judged.size(), Math.round(100.0 * passed / Math.max(1, judged.size())));
  }

  private static List<Mistake> mistakes(List<Line> judged) {
    return Multimaps.asMap(Multimaps.index(judged, line -> mistakeOf(line.row.reports().get(0))))
        .entrySet()
        .stream()
        .map(each -> new Mistake(each.getKey(), each.getValue()))
        .filter(mistake -> !mistake.text.isEmpty())
        .sorted(Comparator.comparingInt(mistake -> -mistake.who.size()))
        .limit(MAX_MISTAKES)
        .toList();
  }

  private static String mistakeOf(Report report) {
    return report
        .firstFailure()
        .map(
            first ->
                report.mistake().isEmpty()
                    ? first.verdictInWords()
                        + (first.cases() > 0 ? ", first in " + first.name() : ", before any case")
                    : report.mistake())
        .orElse("");
  }
}
