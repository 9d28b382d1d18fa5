package org.tiltyard.cli.internal.answers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.Solver;
import org.tiltyard.api.Solvers;
import org.tiltyard.app.internal.Attempt;
import org.tiltyard.app.internal.Query;
import org.tiltyard.app.internal.SolverFailure;
import org.tiltyard.cli.internal.options.CallCost;
import org.tiltyard.cli.internal.options.CountOption;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.model.Limits;
import org.tiltyard.model.WorkLimitException;

/**
 * The solvers that a command line names. They are found when the first problem comes, since a plain
 * program is taken to solve that kind of problem.
 */
public final class Panel {
  private final Terminal terminal;
  private final PluginOptions plugins;
  private final CountOption count;
  private final List<String> names;
  private final boolean force;
  private @Nullable Solvers solvers;
  private int status = ExitStatus.ANSWER;

  public Panel(
      Terminal terminal,
      PluginOptions plugins,
      CountOption count,
      List<String> names,
      boolean force) {
    this.terminal = terminal;
    this.plugins = plugins;
    this.count = count;
    this.names = names;
    this.force = force;
  }

  /**
   * Asks every solver. Several are checked against the reference. One alone is not, since a plain
   * run should not pay for the reference, but it must give an answer.
   */
  public <S extends Solver, A> Answers<A> ask(Query<S, A> query, String where) {
    List<Discovered<S>> chosen = choose(query);
    boolean sideBySide = isSideBySide(chosen);
    List<Attempt<A>> attempts = new ArrayList<>();
    Map<String, CallCost> costs = new LinkedHashMap<>();
    for (Discovered<S> solver : chosen) {
      Attempt<A> attempt =
          sideBySide ? Attempt.warmed(solver, query, force) : Attempt.of(solver, query, force);
      attempts.add(attempt);
      if (count.isOn() && attempt instanceof Attempt.Answered) {
        costs.put(solver.name(), count.of(terminal, plugins, query.kind(), solver, query.json()));
      }
    }
    A answer = sideBySide ? rightAnswer(query) : requireAnswer(attempts.get(0), query, where);
    Answers<A> answers = new Answers<>(query, answer, attempts, sideBySide, costs);
    if (!answers.wrongSolvers().isEmpty()) {
      tellOfWrong(where, query.inBrief(answer), String.join(", ", answers.wrongSolvers()));
    }
    return answers;
  }

  /** Returns the one solver's answer, or the reference's where several are compared. */
  public <S extends Solver, A> A askUncounted(Query<S, A> query, String where) {
    List<Discovered<S>> chosen = choose(query);
    return isSideBySide(chosen)
        ? rightAnswer(query)
        : requireAnswer(Attempt.of(chosen.get(0), query, force), query, where);
  }

  /** Checks one solver's answer against the reference after all. */
  public <A> void verify(Query<?, A> query, A answer, String where) {
    A right = query.right();
    if (!query.agrees(answer, right)) {
      tellOfWrong(where, query.inBrief(right), choose(query).get(0).name());
    }
  }

  public int status() {
    return status;
  }

  private static <A> A rightAnswer(Query<?, A> query) {
    try {
      return query.right();
    } catch (WorkLimitException e) {
      throw new WorkLimitException(
          "name one --solver, since the reference that checks several gave up: " + e.getMessage());
    }
  }

  private <S extends Solver> List<Discovered<S>> choose(Query<S, ?> query) {
    return PluginOptions.choose(solversFor(query), query.kind(), names);
  }

  private Solvers solversFor(Query<?, ?> query) {
    if (solvers == null) {
      solvers = plugins.load(terminal, query.kind());
    }
    return solvers;
  }

  private boolean isSideBySide(List<?> chosen) {
    return chosen.size() > 1 || names.contains(Solvers.ALL);
  }

  private <S extends Solver, A> A requireAnswer(
      Attempt<A> attempt, Query<S, A> query, String where) {
    String subject = where + ": " + attempt.solver() + " ";
    if (attempt instanceof Attempt.Refused<A> refused) {
      String instead = quickest(query).map(name -> "use --solver " + name + ", or ").orElse("");
      throw CommandFailure.badInput(subject + refused.reason() + "; " + instead + "add --force");
    }
    if (attempt instanceof Attempt.GaveUp<A> gaveUp) {
      throw CommandFailure.badInput(subject + gaveUp.reason());
    }
    if (attempt instanceof Attempt.Crashed<A> crashed) {
      throw new SolverFailure(subject + crashed.reason(), crashed.cause());
    }
    return ((Attempt.Answered<A>) attempt).answer();
  }

  /** Returns a built-in solver that would not be refused: the default, if it is there. */
  private <S extends Solver> Optional<String> quickest(Query<S, ?> query) {
    return solversFor(query).all(query.kind().solverType()).stream()
        .filter(found -> found.plugin().isEmpty())
        .filter(found -> query.estimateSteps(found.solver()) <= Limits.MAX_STEPS)
        .map(Discovered::name)
        .max(Comparator.comparing(query.kind().defaultSolver()::equals));
  }

  private void tellOfWrong(String where, String right, String wrongSolvers) {
    terminal.tell(
        "tiltyard: "
            + where
            + ": the right answer is "
            + right
            + ", which was not given by "
            + wrongSolvers);
    status = ExitStatus.WRONG_SOLVER;
  }
}
