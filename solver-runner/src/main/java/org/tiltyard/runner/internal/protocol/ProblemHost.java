package org.tiltyard.runner.internal.protocol;

import com.google.common.base.Strings;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solver;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.api.internal.function.LeetCodeFunction;
import org.tiltyard.api.internal.function.PlainFunction;
import org.tiltyard.api.internal.function.TiltFunction;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.runner.internal.process.HostMessages;

/** Puts one problem's questions to a Java solver. It runs in the child, which has no reference. */
public interface ProblemHost {
  /**
   * A question that has been read, and is ready to be put to the solver.
   *
   * @param steps the solver's own estimate, or 0
   * @param calls readies one call of the solver. The call's result goes back as {@link
   *     String#valueOf}, after any timing.
   */
  record Work(LongSupplier steps, Supplier<Supplier<@Nullable Object>> calls) {
    static Work of(LongSupplier steps, Supplier<@Nullable Object> call) {
      return new Work(steps, () -> call);
    }

    /** A plain function gets new arguments for each call, and its answer is read after the call. */
    static <P> Work of(PlainFunction<P> function, P problem, String prefix) {
      return new Work(
          () -> 0,
          () -> {
            Supplier<@Nullable Object> call = function.ready(problem);
            return () -> new Returned(function, call.get(), prefix);
          });
    }
  }

  /** What a plain function returned. */
  record Returned(PlainFunction<?> function, @Nullable Object value, String prefix) {
    @Override
    public String toString() {
      return prefix + function.lineOf(value);
    }
  }

  static ProblemHost of(ProblemKind<?> problem) {
    if (problem == ProblemKind.CHASE) {
      return new ChaseCodec();
    }
    return problem == ProblemKind.TILT ? ProblemHost::readTilt : ProblemHost::readRoute;
  }

  Work read(Solver solver, String question);

  private static Work readTilt(Solver solver, String question) {
    TiltSolver subject = (TiltSolver) solver;
    TiltProblem problem =
        new TiltProblemReader(TextInput.of("the judge", question)).next().orElseThrow();
    return subject instanceof TiltFunction function
        ? Work.of(function, problem, "")
        : Work.of(() -> subject.estimateSteps(problem).orElse(0), () -> subject.solve(problem));
  }

  private static Work readRoute(Solver solver, String question) {
    RoutePlanner planner = (RoutePlanner) solver;
    boolean explores = question.startsWith(Expanded.REQUEST);
    RouteProblem problem =
        new MazeFileReader(
                TextInput.of("the judge", explores ? HostMessages.argumentOf(question) : question))
            .first()
            .toRoute();
    if (!planner.supports(problem.rules())) {
      String reason = Strings.nullToEmpty(planner.reasonToDecline(problem.rules()));
      RouteJson.Answer declining =
          new RouteJson.Answer(Optional.empty(), true, Optional.of(reason));
      return Work.of(() -> 0, () -> (explores ? "0  " : "") + declining);
    }
    if (planner instanceof LeetCodeFunction function) {
      return Work.of(function, problem, explores ? "0  " : "");
    }
    boolean isExact = planner.promisesLeastCost(problem.rules());
    return Work.of(
        () -> 0,
        explores
            ? () -> Expanded.search(planner, problem, route -> new RouteJson.Answer(route, isExact))
            : () -> new RouteJson.Answer(planner.plan(problem), isExact));
  }
}
