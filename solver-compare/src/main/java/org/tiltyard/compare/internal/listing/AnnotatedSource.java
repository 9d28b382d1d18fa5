package org.tiltyard.compare.internal.listing;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Printable;

/** Sets each line of a solver's source beside its figures. */
public final class AnnotatedSource {
  /** Of sources with more lines than this in all, only the parts that ran are shown. */
  private static final int MAX_WHOLE_LINES = 80;

  /** Such a part has this many lines before and after it, as in a diff. */
  private static final int CONTEXT = 3;

  public static final ImmutableList<String> FIGURES =
      ImmutableList.of("runs", "operations", "share", "growth");
  private static final List<String> NO_FIGURES = Collections.nCopies(FIGURES.size(), "");

  private AnnotatedSource() {}

  /** Returns a section for each file, the costliest first. */
  static List<Section> of(Listing listing) {
    boolean isWhole =
        listing.sources().values().stream().flatMap(String::lines).count() <= MAX_WHOLE_LINES;
    return Multimaps.index(listing.profile().lines(), CostProfile.Line::file)
        .asMap()
        .entrySet()
        .stream()
        .sorted(
            Comparator.comparingLong(
                file -> -file.getValue().stream().mapToLong(CostProfile.Line::operations).sum()))
        .map(file -> of(listing, file.getKey(), file.getValue(), isWhole))
        .toList();
  }

  /**
   * Returns a line's figures under {@link #FIGURES}. A growth that is undecided is a question mark.
   */
  public static Stream<String> figures(CostProfile profile, CostProfile.Line line) {
    long percent = Math.round(100 * share(profile, line));
    String growth = line.terms().isEmpty() ? "?" : String.join(" + ", line.terms());
    return Stream.of(
        Figures.exact(line.executions()),
        Figures.exact(line.operations()),
        percent == 0 ? "" : percent + "%",
        profile.hasGrowth() ? growth : "");
  }

  private static double share(CostProfile profile, CostProfile.Line line) {
    return (double) line.operations() / Math.max(1, profile.example().operations());
  }

  private static Section of(
      Listing listing, String name, Collection<CostProfile.Line> lines, boolean isWhole) {
    List<String> code =
        listing.sources().getOrDefault(name, "").lines().map(AnnotatedSource::printable).toList();
    Map<Integer, CostProfile.Line> ran = Maps.uniqueIndex(lines, CostProfile.Line::line);
    Set<Integer> shown = new TreeSet<>(ran.keySet());
    for (int number = 1; number <= code.size(); number++) {
      if (isWhole
          || IntStream.rangeClosed(number - CONTEXT, number + CONTEXT).anyMatch(ran::containsKey)) {
        shown.add(number);
      }
    }
    List<List<String>> rows = new ArrayList<>();
    List<Double> shares = new ArrayList<>();
    for (int number : shown) {
      if (!code.isEmpty() && !rows.isEmpty() && !shown.contains(number - 1)) {
        rows.add(row(NO_FIGURES.stream(), "", "..."));
        shares.add(0.0);
      }
      String text =
          number >= 1 && number <= code.size()
              ? code.get(number - 1)
              : name.isEmpty() ? "" : name + ":" + number;
      CostProfile.Line line = ran.get(number);
      rows.add(
          row(
              line == null ? NO_FIGURES.stream() : figures(listing.profile(), line),
              name.isEmpty() ? "" : String.valueOf(number),
              text));
      shares.add(line == null ? 0 : share(listing.profile(), line));
    }
    String title = name + (code.isEmpty() ? " (no source was found)" : "");
    return Section.of(
        name.isEmpty() ? "Library code that runs outside the solver's lines" : title,
        "",
        new Table(row(FIGURES.stream(), "line", "source"), rows, shares));
  }

  private static List<String> row(Stream<String> figures, String number, String code) {
    return Stream.concat(figures, Stream.of(number, code)).toList();
  }

  private static String printable(String line) {
    return Printable.text(line.stripTrailing()).replace("\t", "    ");
  }
}
