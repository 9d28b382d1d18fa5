package org.tiltyard.compare.internal.document;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.app.internal.Templates;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Printable;

/**
 * Renders a section as a LaTeX article. Its tables and figures use no macro or colour from the
 * preamble, so each can be copied into another document.
 */
public final class Latex {
  private static final List<String> HEADINGS = List.of("section", "subsection", "subsubsection");
  private static final List<String> DASHES =
      List.of("solid", "dashed", "dotted", "solid", "dashdotted");
  private static final List<String> MARKERS =
      List.of("square*", "triangle*", "diamond*", "*", "pentagon*", "x");

  /** A table cannot break across pages, so a longer one is continued in another. */
  private static final int ROWS_ON_A_PAGE = 30;

  /** Any column but the first wraps its text if a cell has more characters than this. */
  private static final int WIDEST_CELL = 48;

  /** The signs that LaTeX would not print as they are, and an exponent such as that of S^2. */
  private static final Pattern SPECIAL =
      Pattern.compile(
          "(?<=\\b[A-Z]|\\b10)\\^-?\\d+(\\.\\d+)?|-(?=-)|,(?=,)|[\\\\^~<>|\"'`#$%&_{}\\[\\]*/]");

  private Latex() {}

  public static String of(Section document) {
    return Templates.render(
        Latex.class,
        "report.tex",
        Map.of(
            "title", escape(document.title()),
            "byline", escape(String.join(" ", document.paragraphs())),
            "sections", document.parts().stream().flatMap(part -> views(part, 0)).toList()));
  }

  private static Stream<Map<String, Object>> views(Section section, int depth) {
    Table table = section.table();
    // A heading with no text under it becomes its table's caption, or else a sentence.
    boolean isBare = depth > 0 && section.paragraphs().isEmpty() && section.parts().isEmpty();
    List<String> paragraphs =
        isBare && !section.hasTable() ? List.of(section.title() + ".") : section.paragraphs();
    List<String> rows = Lists.transform(table.rows(), cells -> row(table, cells));
    Map<String, Object> view =
        Map.of(
            "hasHeading", !isBare,
            "heading", HEADINGS.get(Math.min(depth, HEADINGS.size() - 1)),
            "title", escape(section.title()),
            "paragraphs", Lists.transform(paragraphs, Latex::escape),
            "columns",
                IntStream.range(0, table.header().size())
                    .mapToObj(at -> column(table, at))
                    .collect(joining()),
            "header", row(table, table.header()),
            "pages", Lists.partition(rows, ROWS_ON_A_PAGE),
            "charts", Lists.transform(section.charts(), Latex::chart));
    return Stream.concat(
        Stream.of(view), section.parts().stream().flatMap(part -> views(part, depth + 1)));
  }

  private static String column(Table table, int column) {
    if (column > 0
        && table.rows().stream().anyMatch(row -> row.get(column).length() > WIDEST_CELL)) {
      return "p{0.45\\linewidth}";
    }
    return table.isNumeric(column) ? "r" : "l";
  }

  private static String row(Table table, List<String> cells) {
    return table.typeset(cells).stream().map(Latex::escape).collect(joining(" & "));
  }

  private static Map<String, Object> chart(Chart chart) {
    return Map.of(
        "title", escape(chart.title()),
        "note", escape(chart.note()),
        "axis", escape(chart.axis()),
        "isTime", chart.isTime(),
        "isWide", chart.isWide(),
        "ticks", Joiner.on(", ").join(chart.ticks()),
        "labels", Lists.transform(chart.ticks(), Figures::count),
        "low", chart.decades().lowerEndpoint(),
        "high", chart.decades().upperEndpoint(),
        "lines", Lists.transform(chart.lines(), Latex::line));
  }

  private static Map<String, Object> line(Chart.Line line) {
    int colour = Integer.decode(line.colour());
    return Map.of(
        "name", escape(line.name()),
        "colour",
            "{rgb,255:red,%s;green,%s;blue,%s}"
                .formatted(colour >> 16, colour >> 8 & 255, colour & 255),
        "dash", DASHES.get(line.style() % DASHES.size()),
        "marker", MARKERS.get(line.style() % MARKERS.size()),
        "points", Lists.transform(line.points(), Latex::point));
  }

  private static String point(Chart.Point point) {
    double value = point.value();
    String place = String.format(Locale.ROOT, "(%.6g, %.6g)", point.size(), value);
    return Double.isNaN(point.spread())
        ? place
        : String.format(
            Locale.ROOT,
            "%s += (0, %.3g) -= (0, %.6g)",
            place,
            value * point.spread() - value,
            value - value / point.spread());
  }

  private static String escape(String text) {
    return SPECIAL
        .matcher(Printable.line(text))
        .replaceAll(found -> Matcher.quoteReplacement(command(found.group())));
  }

  private static String command(String sign) {
    return switch (sign) {
      case "#", "$", "%", "&", "_", "{", "}" -> "\\" + sign;
      // A bracket or a star would be an option of the line break before it.
      case "[", "]", "*" -> "{" + sign + "}";
      // Two of these would be joined into another sign.
      case "-", "," -> sign + "{}";
      case "/" -> "\\slash{}";
      case "\\" -> "\\textbackslash{}";
      case "^" -> "\\textasciicircum{}";
      case "~" -> "\\textasciitilde{}";
      case "<" -> "\\textless{}";
      case ">" -> "\\textgreater{}";
      case "|" -> "\\textbar{}";
      case "\"" -> "\\textquotedbl{}";
      case "'" -> "\\textquotesingle{}";
      case "`" -> "\\textasciigrave{}";
      default -> "\\textsuperscript{" + sign.substring(1) + "}";
    };
  }
}
