package org.tiltyard.judge.internal.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.io.Resources;
import com.google.common.math.Quantiles;
import com.google.common.math.Stats;
import com.google.common.primitives.Ints;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.runner.internal.Verdict;

/**
 * The class at a glance, as one page that needs no network. {@code class.html.mustache} holds the
 * markup.
 */
final class ClassPage {
  private static final int BINS = 10;
  private static final int MAX_MISTAKES = 8;

  private final Gradebook book;
  private final Map<Row, String> feedbackNames;

  /** A row for each submission that was judged, so that a group counts once. */
  private final List<Row> judged;

  private ClassPage(Gradebook book, Map<Row, String> feedbackNames) {
    this.book = book;
    this.feedbackNames = feedbackNames;
    Set<Optional<Submission>> seen = new HashSet<>();
    judged =
        book.rows().stream()
            .filter(row -> row.report().isPresent() && seen.add(row.entry().submission()))
            .toList();
  }

  static String of(Gradebook book, Map<Row, String> feedbackNames) throws IOException {
    String template =
        Resources.toString(Resources.getResource(ClassPage.class, "class.html.mustache"), UTF_8);
    return Mustache.compiler()
        .compile(template)
        .execute(new ClassPage(book, feedbackNames).values());
  }

  private Map<String, Object> values() {
    // A group's score counts once, and so does each different score that a member was given.
    Set<List<Object>> seen = new HashSet<>();
    List<Double> scores =
        book.rows().stream()
            .filter(Row::hasPoints)
            .filter(
                row ->
                    seen.add(
                        List.of(
                            row.entry().files().isEmpty() ? row.entry().id() : row.entry().files(),
                            row.points())))
            .map(Row::points)
            .toList();
    List<Map<String, Object>> looks =
        book.rows().stream().filter(Row::needsALook).map(this::row).toList();
    List<Map<String, Object>> mistakes = mistakes();
    return Map.of(
        "problem", book.rubric().judge().referee().problem().name(),
        "judged", Figures.counted(judged.size(), "submission"),
        "maximum", Rubric.format(book.rubric().maxPoints()),
        "averages",
            scores.isEmpty()
                ? false
                : Map.of(
                    "median",
                    Rubric.format(Quantiles.median().compute(scores)),
                    "mean",
                    Rubric.format(Stats.meanOf(scores))),
        "bins", bins(scores),
        "groups", book.rubric().judge().groups().stream().map(this::passRate).toList(),
        "mistakes", mistakes.isEmpty() ? false : Map.of("each", mistakes),
        "looks", looks.isEmpty() ? false : Map.of("each", looks, "count", looks.size()),
        "rows", book.rows().stream().map(this::row).toList());
  }

  /** Full marks, and any score above them, have a bin of their own. */
  private List<Map<String, Object>> bins(List<Double> scores) {
    double maximum = book.rubric().maxPoints();
    int[] counts = new int[BINS + 1];
    scores.forEach(
        score ->
            counts[maximum > 0 ? (int) Math.min(BINS, BINS * score / maximum + 1e-9) : BINS]++);
    int most = Math.max(1, Ints.max(counts));
    return IntStream.rangeClosed(0, BINS)
        .mapToObj(
            bin ->
                Map.<String, Object>of(
                    "label",
                    Rubric.format(maximum * bin / BINS) + (bin < BINS ? "+" : ""),
                    "count",
                    counts[bin],
                    "height",
                    7.0 * counts[bin] / most))
        .toList();
  }

  private Map<String, Object> passRate(String group) {
    long passed =
        judged.stream()
            .flatMap(row -> row.reports().get(0).groups().stream())
            .filter(result -> result.name().equals(group) && result.verdict() == Verdict.AC)
            .count();
    return Map.of(
        "name",
        group,
        "passed",
        passed,
        "of",
        judged.size(),
        "percent",
        Math.round(100.0 * passed / Math.max(1, judged.size())));
  }

  private List<Map<String, Object>> mistakes() {
    ListMultimap<String, Row> byMistake =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    judged.forEach(
        row -> mistakeOf(row.reports().get(0)).ifPresent(mistake -> byMistake.put(mistake, row)));
    return byMistake.keySet().stream()
        .sorted(Comparator.comparingInt(mistake -> -byMistake.get(mistake).size()))
        .limit(MAX_MISTAKES)
        .map(
            mistake ->
                Map.of(
                    "text",
                    mistake,
                    "count",
                    byMistake.get(mistake).size(),
                    "who",
                    byMistake.get(mistake).stream().map(this::row).toList()))
        .toList();
  }

  private static Optional<String> mistakeOf(Report report) {
    return report
        .firstFailure()
        .map(
            first ->
                report.mistake().isEmpty()
                    ? first.verdictInWords()
                        + (first.cases() > 0 ? ", first in " + first.name() : ", before any case")
                    : report.mistake());
  }

  private Map<String, Object> row(Row row) {
    String feedback = feedbackNames.get(row);
    return Map.of(
        "id",
        Printable.line(row.entry().id()),
        "name",
        Printable.line(row.entry().name()),
        "score",
        row.hasPoints() ? Rubric.format(row.points()) : "",
        "comment",
        Printable.text(row.adjustment().comment()),
        "verdict",
        row.verdict(),
        "note",
        Printable.line(row.note()),
        "files",
        Printable.line(row.entry().files()),
        "link",
        feedback == null
            ? false
            : Map.of("href", "feedback/" + URLEncoder.encode(feedback, UTF_8) + ".txt"));
  }
}
