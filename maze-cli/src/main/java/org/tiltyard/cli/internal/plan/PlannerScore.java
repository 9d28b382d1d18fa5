package org.tiltyard.cli.internal.plan;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.tiltyard.app.internal.route.Exploration;
import org.tiltyard.cli.internal.options.CallCost;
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
  private Optional<CallCost> counts = Optional.empty();

  PlannerScore(String name) {
    this.name = name;
  }

  void decline(String why) {
    declined = why;
  }

  void add(Exploration search, PlanCheck check, boolean isExact, Optional<CallCost> counted) {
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
    counted.ifPresent(more -> counts = Optional.of(counts.map(more::plus).orElse(more)));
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
    counts.ifPresent(counted -> counted.addTo(json));
    return json.with("right", !isWrong);
  }

  /** A sum also says how many routes it has. */
  static List<String> table(List<PlannerScore> scores, boolean isSum) {
    boolean isCounted = scores.stream().anyMatch(score -> score.counts.isPresent());
    List<String> headings =
        Lists.newArrayList("planner", "tilts", "cells", "over the best", "expanded");
    if (isSum) {
      headings.add(1, "routes");
    }
    headings.addAll(isCounted ? CallCost.HEADINGS : List.of());
    TextTable table = new TextTable("<" + ">".repeat(headings.size() - 1) + "<");
    table.addRow(headings.toArray(String[]::new));
    scores.forEach(score -> score.addTo(table, isSum));
    return table.lines();
  }

  private void addTo(TextTable table, boolean isSum) {
    if (!declined.isEmpty()) {
      table.addRemark(name, declined);
      return;
    }
    boolean hasCost = found > 0 || isSum;
    List<String> row =
        Lists.newArrayList(
            name,
            hasCost ? Figures.exact(tilts) : "no route",
            hasCost ? Figures.exact(cells) : "",
            hasCost ? Figures.threeDigits(costRatio()) + "x" : "",
            expanded.isPresent() ? Figures.exact(expanded.getAsLong()) : "");
    if (isSum) {
      row.add(1, Figures.exact(found));
    }
    counts.map(CallCost::cells).ifPresent(row::addAll);
    row.add(isWrong ? "wrong" : "");
    table.addRow(row.toArray(String[]::new));
    counts.flatMap(CallCost::stateRemark).ifPresent(remark -> table.addRemark("", remark));
  }
}
