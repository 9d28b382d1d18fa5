package org.tiltyard.runner.internal.route;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.HostMessages;
import org.tiltyard.runner.internal.process.SolverProcess;

/**
 * What a planner in another process expanded.
 *
 * @param sample the cells' indices in order: all of them, or of a long search every so many
 */
public record Expanded(int count, List<Integer> sample, String answer) {
  static final String REQUEST = "explore ";

  /** This many fit in a reply. {@code host.py} keeps to it too. */
  private static final int MAX_SAMPLE = 200_000;

  /** Runs in the child, and returns its reply. */
  static String search(
      RoutePlanner planner, RouteProblem problem, Function<Optional<Route>, Object> answer) {
    List<Integer> sample = new ArrayList<>();
    AtomicInteger count = new AtomicInteger();
    AtomicInteger every = new AtomicInteger(1);
    Optional<Route> route =
        planner.planObserved(
            problem,
            cell -> {
              if (count.getAndIncrement() % every.get() == 0) {
                sample.add(problem.maze().contains(cell) ? problem.maze().indexOf(cell) : -1);
              }
              if (sample.size() == MAX_SAMPLE) {
                for (int kept = 0; kept < MAX_SAMPLE / 2; kept++) {
                  sample.set(kept, sample.get(2 * kept));
                }
                sample.subList(MAX_SAMPLE / 2, MAX_SAMPLE).clear();
                every.set(2 * every.get());
              }
            });
    return count + " " + Joiner.on(',').join(sample) + " " + answer.apply(route);
  }

  /**
   * Has a planner answer a problem, given as JSON, and report what it expands. A plain program
   * cannot report.
   */
  public static Expanded ask(SolverProcess planner, String problem) throws Fault {
    if (!planner.program().hosted()) {
      return new Expanded(0, List.of(), planner.solve(problem));
    }
    String reply = planner.ask(HostMessages.ASK + " " + REQUEST + problem);
    List<String> parts = Splitter.on(' ').limit(3).splitToList(reply);
    return new Expanded(
        Integer.parseInt(parts.get(0)),
        Splitter.on(',')
            .omitEmptyStrings()
            .splitToStream(parts.get(1))
            .map(Integer::valueOf)
            .toList(),
        parts.get(2));
  }

  /** Tells the listener of each expansion, at the nearest cell of the sample. */
  public void replay(Maze maze, ExpansionListener listener) {
    for (int number = 0; number < count; number++) {
      int index = sample.get((int) ((long) number * sample.size() / count));
      listener.expanded(
          index < 0 || index >= maze.cellCount() ? new Cell(-1, -1) : maze.cellAt(index));
    }
  }
}
