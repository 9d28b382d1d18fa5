package org.tiltyard.compare.internal.listing;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.tiltyard.compare.internal.profile.CostProfile;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Printable;

/** The lines of one source file that are shown, each with its figures. */
record AnnotatedFile(String name, List<Row> rows) {
  /** Of sources with more lines than this in all, only the parts that ran are shown. */
  private static final int MAX_WHOLE_LINES = 80;

  /** A gap of up to this many lines is shown, since its mark would save next to nothing. */
  private static final int MAX_FILLED_GAP = 2;

  private static final int TAB_WIDTH = 4;

  /**
   * One row of a listing. A line that never ran has empty figures.
   *
   * @param share its part of the call's operations, from 0 to 1
   * @param growth a question mark if that is undecided
   */
  record Row(
      String executions,
      String operations,
      double share,
      String growth,
      String number,
      String code) {
    static final Row GAP = new Row("", "", 0, "", "", "...");
  }

  /** Returns the costliest file first. */
  static List<AnnotatedFile> allOf(Listing listing) {
    boolean isWhole =
        listing.sources().values().stream().flatMap(String::lines).count() <= MAX_WHOLE_LINES;
    List<AnnotatedFile> files = new ArrayList<>();
    Multimaps.index(listing.profile().lines(), CostProfile.Line::file)
        .asMap()
        .forEach((name, lines) -> files.add(of(listing, name, lines, isWhole)));
    files.sort(Comparator.comparingDouble(AnnotatedFile::share).reversed());
    return files;
  }

  private double share() {
    return rows.stream().mapToDouble(Row::share).sum();
  }

  private static AnnotatedFile of(
      Listing listing, String name, Collection<CostProfile.Line> lines, boolean isWhole) {
    List<String> code =
        listing.sources().getOrDefault(name, "").lines().map(AnnotatedFile::printable).toList();
    Map<Integer, CostProfile.Line> ran = Maps.uniqueIndex(lines, CostProfile.Line::line);
    NavigableSet<Integer> shown = new TreeSet<>(ran.keySet());
    if (isWhole) {
      shown.addAll(ContiguousSet.closedOpen(1, code.size() + 1));
    } else if (!code.isEmpty()) {
      addContext(shown, code);
    }
    long total = Math.max(1, listing.profile().example().operations());
    List<Row> rows = new ArrayList<>();
    for (int number : shown) {
      if (!code.isEmpty() && !rows.isEmpty() && !shown.contains(number - 1)) {
        rows.add(Row.GAP);
      }
      String text =
          number >= 1 && number <= code.size()
              ? code.get(number - 1)
              : name.isEmpty() ? "" : Printable.line(name + ":" + number);
      CostProfile.Line line = ran.get(number);
      rows.add(
          line == null
              ? new Row("", "", 0, "", String.valueOf(number), text)
              : new Row(
                  Figures.exact(line.executions()),
                  Figures.exact(line.operations()),
                  (double) line.operations() / total,
                  line.terms().isEmpty() ? "?" : String.join(" + ", line.terms()),
                  String.valueOf(number),
                  text));
    }
    String title = Printable.line(name) + (code.isEmpty() ? " (no source was found)" : "");
    return new AnnotatedFile(
        name.isEmpty() ? "Library code that runs outside the solver's lines" : title, rows);
  }

  /** Adds the heads of the methods and classes around the lines, and fills the small gaps. */
  private static void addContext(NavigableSet<Integer> shown, List<String> code) {
    for (int number : List.copyOf(shown.subSet(1, true, code.size(), true))) {
      int depth = indentOf(code.get(number - 1));
      for (int above = number - 1; above >= 1 && depth > 0; above--) {
        String line = code.get(above - 1);
        // A brace on a line of its own, or a comment, is no head.
        if (line.matches(" *[\\w@<].*") && indentOf(line) < depth) {
          depth = indentOf(line);
          shown.add(above);
        }
      }
    }
    for (int number : List.copyOf(shown)) {
      Integer next = shown.higher(number);
      if (next != null && next - number - 1 <= MAX_FILLED_GAP) {
        shown.addAll(ContiguousSet.closedOpen(number, next));
      }
    }
  }

  static int indentOf(String line) {
    return Math.max(0, CharMatcher.isNot(' ').indexIn(line));
  }

  private static String printable(String line) {
    StringBuilder spaced = new StringBuilder();
    for (char each : Printable.text(line.stripTrailing()).toCharArray()) {
      if (each == '\t') {
        spaced.append(" ".repeat(TAB_WIDTH - spaced.length() % TAB_WIDTH));
      } else {
        spaced.append(each);
      }
    }
    return spaced.toString();
  }
}
