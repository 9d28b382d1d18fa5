package org.tiltyard.cli.internal.answers;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.app.internal.Attempt;
import org.tiltyard.app.internal.Query;
import org.tiltyard.cli.internal.options.CallCost;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.print.TextTable;

/**
 * What the solvers said of one problem. Its text and its JSON both come from this.
 *
 * @param answer the one solver's, or the reference's where several are compared
 * @param costs what was counted, by solver
 */
public record Answers<A>(
    Query<?, A> query,
    A answer,
    List<Attempt<A>> attempts,
    boolean sideBySide,
    Map<String, CallCost> costs) {
  List<String> wrongSolvers() {
    return sideBySide
        ? attempts.stream().filter(this::isWrong).map(Attempt::solver).toList()
        : List.of();
  }

  private boolean isWrong(Attempt<A> attempt) {
    return attempt instanceof Attempt.Answered<A> given
        ? !query.agrees(given.answer(), answer)
        : attempt instanceof Attempt.Crashed;
  }

  public JsonLine toJson() {
    JsonLine json = new JsonLine();
    query.addTo(json, answer);
    if (!sideBySide) {
      costs.values().forEach(cost -> cost.addTo(json));
      return json;
    }
    return json.with("agree", wrongSolvers().isEmpty())
        .with("solvers", Lists.transform(attempts, this::toJson));
  }

  private JsonLine toJson(Attempt<A> attempt) {
    JsonLine json = new JsonLine().with("name", attempt.solver());
    if (attempt instanceof Attempt.Answered<A> given) {
      query.addTo(json, given.answer());
      json.with("seconds", given.seconds());
      costOf(attempt).ifPresent(cost -> cost.addTo(json));
    } else if (attempt instanceof Attempt.Refused<A> refused) {
      json.with("skipped", refused.reason());
    } else if (attempt instanceof Attempt.GaveUp<A> gaveUp) {
      json.with("skipped", gaveUp.reason());
    } else if (attempt instanceof Attempt.Crashed<A> crashed) {
      json.with("error", crashed.reason());
    }
    return json;
  }

  public List<String> lines() {
    if (!sideBySide) {
      return List.of(
          query.inFull(answer)
              + costOf(attempts.get(0)).map(cost -> " in " + cost.inWords()).orElse(""));
    }
    TextTable table = new TextTable(costs.isEmpty() ? "<<><" : "<<>>>>><");
    List<String> headings = Lists.newArrayList("solver", "answer", "time");
    headings.addAll(costs.isEmpty() ? List.of() : CallCost.HEADINGS);
    table.addRow(headings.toArray(String[]::new));
    attempts.forEach(attempt -> addRow(table, attempt));
    return table.lines();
  }

  private void addRow(TextTable table, Attempt<A> attempt) {
    if (attempt instanceof Attempt.Answered<A> given) {
      List<String> cells =
          Lists.newArrayList(
              given.solver(), query.inBrief(given.answer()), Figures.duration(given.seconds()));
      costOf(attempt).map(CallCost::cells).ifPresent(cells::addAll);
      cells.add(isWrong(given) ? "wrong" : "");
      table.addRow(cells.toArray(String[]::new));
      costOf(attempt)
          .flatMap(CallCost::stateRemark)
          .ifPresent(remark -> table.addRemark("", remark));
    } else if (attempt instanceof Attempt.Refused<A> refused) {
      table.addRemark(refused.solver(), "skipped: it " + refused.reason() + " (--force runs it)");
    } else if (attempt instanceof Attempt.GaveUp<A> gaveUp) {
      table.addRemark(gaveUp.solver(), gaveUp.reason());
    } else if (attempt instanceof Attempt.Crashed<A> crashed) {
      table.addRemark(crashed.solver(), crashed.reason());
    }
  }

  private Optional<CallCost> costOf(Attempt<A> attempt) {
    return Optional.ofNullable(costs.get(attempt.solver()));
  }
}
