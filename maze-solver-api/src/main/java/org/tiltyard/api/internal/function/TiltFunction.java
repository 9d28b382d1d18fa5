package org.tiltyard.api.internal.function;

import com.google.common.primitives.Ints;
import com.google.common.reflect.TypeToken;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.DeclinedException;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** A method that takes the maze, the start, the events and the end time, and returns the cell. */
public abstract class TiltFunction extends PlainFunction<TiltProblem> implements TiltSolver {
  protected TiltFunction(String name, String className, String signature) {
    super(name, className, signature, TiltFunction::argumentsFor);
  }

  public static boolean fits(Method method) {
    return argumentsFor(method).isPresent()
        && Conversions.cell(TypeToken.of(method.getGenericReturnType())).isPresent();
  }

  private static Optional<Function<TiltProblem, Object[]>> argumentsFor(Method method) {
    if (method.getParameterCount() != 4) {
      return Optional.empty();
    }
    Optional<Function<List<String>, Object>> maze = Conversions.grid(parameter(method, 0));
    Optional<Function<Cell, Object>> start = Conversions.cell(parameter(method, 1));
    Optional<Function<Long, Object>> endTime = Conversions.number(parameter(method, 3));
    Optional<Function<Timeline, Object>> events =
        endTime.flatMap(time -> Conversions.events(parameter(method, 2), time));
    if (maze.isEmpty() || start.isEmpty() || events.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        problem -> {
          if (problem.maze().hasThinWalls()) {
            throw new DeclinedException("a function of four parameters cannot see thin walls");
          }
          return new Object[] {
            maze.get().apply(problem.maze().toRows()),
            start.get().apply(problem.start()),
            events.get().apply(problem.timeline()),
            endTime.orElseThrow().apply(problem.endTime())
          };
        });
  }

  @Override
  public final Cell solve(TiltProblem problem) {
    return cellOf(ready(problem).get());
  }

  /** Throws if what the call returned is not two numbers. */
  public final Cell cellOf(@Nullable Object returned) {
    List<?> values = returned == null ? List.of() : Conversions.valuesIn(returned);
    if (values.size() == 2
        && values.get(0) instanceof Number row
        && values.get(1) instanceof Number col) {
      return new Cell(Ints.saturatedCast(row.longValue()), Ints.saturatedCast(col.longValue()));
    }
    throw new IllegalStateException(
        method.getName() + " returned " + lineOf(returned) + ", which is not a row and a column");
  }

  @Override
  public final String lineOf(@Nullable Object returned) {
    return returned == null ? "null" : Conversions.valuesIn(returned).toString();
  }
}
