package org.tiltyard.runner.internal.catalog;

import java.time.Duration;
import java.util.Optional;
import org.tiltyard.api.DeclinedException;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solver;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.RouteJson;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.LeetCodeCheck;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.RouteType;
import org.tiltyard.runner.internal.problem.TiltType;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;
import org.tiltyard.runner.internal.protocol.Expanded;

/** A Java solver that passes each call on to a solver in another language and another process. */
abstract class StandIn implements Solver {
  private static final Duration LIMIT = Duration.ofSeconds(30);

  private static final String BECAUSE = ", because ";

  final SolverIdentity solver;
  private final SolverProcesses processes;

  /** Something to ask of the other process. */
  interface Call<T> {
    T make(SolverProcess process) throws Fault;
  }

  private StandIn(SolverIdentity solver, SolverProcesses processes) {
    this.solver = solver;
    this.processes = processes;
  }

  static Solver of(SolverIdentity solver, SolverProcesses processes) {
    return solver.problem() == ProblemKind.TILT
        ? new ForTilt(solver, processes)
        : new ForRoute(solver, processes);
  }

  private static String reasonIn(String refusal) {
    return refusal.replaceFirst("^.*?" + BECAUSE, "");
  }

  @Override
  public final String name() {
    return solver.ownName();
  }

  @Override
  public final String description() {
    return (solver.program().hosted() ? "a function" : "a program") + ", in a process of its own";
  }

  final <T> T ask(Call<T> call) {
    synchronized (processes) {
      try {
        return call.make(processes.beginCase(solver, LIMIT));
      } catch (Fault fault) {
        if (fault.verdict() == Verdict.NA) {
          throw new DeclinedException(reasonIn(fault.explanation()));
        }
        if (fault.kind() == Fault.Kind.NOT_AN_ANSWER && !solver.program().hosted()) {
          throw new IllegalStateException(
              processes.of(solver.program()).endOutOfStep(fault.detail()).explanation());
        }
        throw new IllegalStateException(
            (solver.program().kind() == Program.Kind.PYTHON ? "in Python, " : "")
                + fault.explanation());
      } finally {
        processes.of(solver.program()).printed().lines().forEach(System.err::println);
      }
    }
  }

  private static final class ForTilt extends StandIn implements TiltSolver {
    ForTilt(SolverIdentity solver, SolverProcesses processes) {
      super(solver, processes);
    }

    @Override
    public Cell solve(TiltProblem problem) {

      return ask(
          process ->
              TiltType.INSTANCE.readAnswer(
                  process.solve(ProblemJson.of(problem)), problem, process.program().hosted()));
    }
  }

  private static final class ForRoute extends StandIn implements RoutePlanner {
    private boolean hasExplained;

    ForRoute(SolverIdentity solver, SolverProcesses processes) {
      super(solver, processes);
    }

    private static RouteJson.Answer answer(SolverProcess process, RouteProblem problem)
        throws Fault {
      return RouteType.INSTANCE.readAnswer(
          process.solve(ProblemJson.of(problem)), problem, process.program().hosted());
    }

    private Optional<Route> routeIn(String line, RouteProblem problem) throws Fault {
      Optional<Route> route =
          RouteType.INSTANCE.readAnswer(line, problem, solver.program().hosted()).route();
      if (LeetCodeCheck.isAnswer(line) && !hasExplained) {
        hasExplained = true;
        System.err.println(
            "tiltyard: note: "
                + name()
                + " gives LeetCode's answer. That is checked, and the route shown is the"
                + " reference's");
      }
      return route;
    }

    @Override
    public Optional<Route> plan(RouteProblem problem) {
      return ask(process -> routeIn(process.solve(ProblemJson.of(problem)), problem));
    }

    /** The planner says so only when it is asked, so it is asked a tiny problem. */
    @Override
    public boolean supports(RouteRules rules) {
      return refusalOf(rules).isEmpty();
    }

    @Override
    public String reasonToDecline(RouteRules rules) {
      return refusalOf(rules)
          .filter(text -> text.contains(BECAUSE))
          .map(StandIn::reasonIn)
          .orElse("");
    }

    private Optional<String> refusalOf(RouteRules rules) {
      return ask(
          process -> {
            try {
              answer(process, RouteType.tinyUnder(rules));
              return Optional.empty();
            } catch (Fault fault) {
              return Optional.of(fault.explanation()).filter(text -> fault.verdict() == Verdict.NA);
            }
          });
    }

    @Override
    public boolean promisesLeastCost(RouteRules rules) {
      return !supports(rules)
          || ask(process -> answer(process, RouteType.tinyUnder(rules))).isExact();
    }

    @Override
    public Optional<Route> planObserved(RouteProblem problem, ExpansionListener listener) {

      return ask(
          process -> {
            Expanded expanded = Expanded.ask(process, ProblemJson.of(problem));
            expanded.replay(problem.maze(), listener);
            return routeIn(expanded.answer(), problem);
          });
    }
  }
}
