package org.tiltyard.cli.internal.route;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.tiltyard.app.internal.route.Exploration;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.print.TextTable;
import org.tiltyard.reference.PlanCheck;

/**
 * What one planner did on a problem, or in sum on several. Its text and its JSON both come from
 * this.
 */
final class PlannerScore {
  private final String name;
  private String declined = "";
  private boolean isWrong;
  private int found;
  private long tilts;
  private long cells;
  private long cost;
  private long bestCost;
  private OptionalLong expanded = OptionalLong.empty();
  private OptionalLong operations = OptionalLong.empty();

  PlannerScore(String name) {
    this.name = name;
  }

  void decline(String why) {
    declined = why;
  }

  void add(Exploration search, PlanCheck check, boolean isExact, OptionalLong counted) {
    isWrong |= check.mistakeIn(search.route(), isExact).isPresent();
    search
        .route()
        .ifPresent(
            route -> {
              found++;
              tilts += route.tilts();
              cells += route.cells();
              cost += check.problem().rules().costOf(route);
              bestCost += check.bestCost();
            });
    search.expanded().ifPresent(more -> expanded = OptionalLong.of(expanded.orElse(0) + more));
    counted.ifPresent(more -> operations = OptionalLong.of(operations.orElse(0) + more));
  }

  boolean isWrong() {
    return isWrong;
  }

  private double costRatio() {
    return bestCost == 0 ? 1 : (double) cost / bestCost;
  }

  JsonLine toJson() {
    JsonLine json = new JsonLine().with("name", name);
    if (!declined.isEmpty()) {
      return json.with("supported", false).with("skipped", declined);
    }
    json.with("found", found > 0);
    if (found > 0) {
      json.with("tilts", tilts).with("cells", cells).with("cost_ratio", costRatio());
    }
    expanded.ifPresent(count -> json.with("expanded", count));
    operations.ifPresent(count -> json.with("operations", count));
    return json.with("right", !isWrong);
  }

  /** A sum also says how many routes it has. */
  static List<String> table(List<PlannerScore> scores, boolean isSum) {
    boolean isCounted = scores.stream().anyMatch(score -> score.operations.isPresent());
    TextTable table = new TextTable("<>>>>>><");
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "planner", "routes", "tilts", "cells", "over the best", "expanded", "operations", ""));
    scores.forEach(score -> rows.add(score.cells(isSum)));
    for (int row = 0; row < rows.size(); row++) {
      List<String> cells = rows.get(row);
      if (cells.size() == 2) {
        table.addRemark(cells.get(0), cells.get(1));
      } else {
        table.addRow(
            IntStream.range(0, cells.size())
                .filter(column -> (column != 1 || isSum) && (column != 6 || isCounted))
                .mapToObj(cells::get)
                .toArray(String[]::new));
      }
    }
    return table.lines();
  }

  private List<String> cells(boolean isSum) {
    if (!declined.isEmpty()) {
      return List.of(name, declined);
    }
    boolean hasCost = found > 0 || isSum;
    return List.of(
        name,
        Figures.exact(found),
        hasCost ? Figures.exact(tilts) : "no route",
        hasCost ? Figures.exact(cells) : "",
        hasCost ? Figures.threeDigits(costRatio()) + "x" : "",
        expanded.isPresent() ? Figures.exact(expanded.getAsLong()) : "",
        operations.isPresent() ? Figures.exact(operations.getAsLong()) : "",
        isWrong ? "wrong" : "");
  }
}
