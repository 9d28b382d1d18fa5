package org.tiltyard.api.internal.function;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.DeclinedException;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

/** A method that takes a maze, a start and a goal, and answers LeetCode's 490, 499 or 505. */
public abstract class LeetCodeFunction extends PlainFunction<RouteProblem> implements RoutePlanner {
  /** Each of LeetCode's three problems has its own type of answer. */
  private static final ImmutableMap<Class<?>, Integer> NUMBERS =
      ImmutableMap.of(boolean.class, 490, String.class, 499, int.class, 505);

  protected LeetCodeFunction(String name, String className, String signature) {
    super(name, className, signature, LeetCodeFunction::argumentsFor);
  }

  public static boolean fits(Method method) {
    return NUMBERS.containsKey(method.getReturnType()) && argumentsFor(method).isPresent();
  }

  private static Optional<Function<RouteProblem, Object[]>> argumentsFor(Method method) {
    if (method.getParameterCount() != 3) {
      return Optional.empty();
    }
    Optional<Function<List<String>, Object>> maze = Conversions.grid(parameter(method, 0));
    Optional<Function<Cell, Object>> start = Conversions.cell(parameter(method, 1));
    Optional<Function<Cell, Object>> goal = Conversions.cell(parameter(method, 2));
    if (maze.isEmpty() || start.isEmpty() || goal.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        problem -> {
          if (problem.maze().hasThinWalls()
              || problem.goals().size() > 1
              || problem.goals().contains(problem.start())) {
            throw new DeclinedException(
                "its statement has only blocks, and one goal apart from the start");
          }
          return new Object[] {
            maze.get().apply(problem.maze().toRows()),
            start.get().apply(problem.start()),
            goal.get().apply(requireNonNull(Iterables.getOnlyElement(problem.goals())))
          };
        });
  }

  private int number() {
    return requireNonNull(NUMBERS.get(method.getReturnType()));
  }

  private RouteRules rules() {
    return new RouteRules(
        RouteRules.Moves.ROLL,
        number() == 499 ? RouteRules.Arrive.PASS : RouteRules.Arrive.STOP,
        number() == 490 ? RouteRules.Minimize.TILTS : RouteRules.Minimize.CELLS);
  }

  @Override
  public final boolean supports(RouteRules rules) {
    return rules.equals(rules());
  }

  @Override
  public final String reasonToDecline(RouteRules rules) {
    return "LeetCode " + number() + " is " + rules();
  }

  /** Only a process that has the reference can turn such an answer into a route. */
  @Override
  public final Optional<Route> plan(RouteProblem problem) {
    throw new DeclinedException("its answer is no route");
  }

  @Override
  public final String lineOf(@Nullable Object returned) {
    return "leetcode " + number() + " " + returned;
  }
}
