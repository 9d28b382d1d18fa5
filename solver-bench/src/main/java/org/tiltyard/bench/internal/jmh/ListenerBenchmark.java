package org.tiltyard.bench.internal.jmh;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.bench.internal.workload.RouteWorkloads;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/**
 * What does {@link RoutePlanner#reportExpanded} cost when no one listens? Both planners are the
 * same bare flood fill, in which any cost of the added call would show.
 *
 * <pre>
 * java -jar benchmarks.jar ListenerBenchmark -prof gc
 * </pre>
 */
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 3,
    jvmArgsPrepend = {ForkFlags.MIN_HEAP, ForkFlags.MAX_HEAP, ForkFlags.PRE_TOUCH})
@State(Scope.Thread)
public class ListenerBenchmark extends UsualSettings {
  private final RouteProblem problem =
      RouteWorkloads.problems("dense-side300", 1).iterator().next();
  private final FloodFill silent = new FloodFill();
  private final FloodFill reporting =
      new FloodFill() {
        @Override
        void onExpanding(int row, int col) {
          reportExpanded(new Cell(row, col));
        }
      };

  @Benchmark
  public int withoutTheLine() {
    return silent.fill(problem);
  }

  @Benchmark
  public int withTheLine() {
    return reporting.fill(problem);
  }

  private static class FloodFill implements RoutePlanner {
    private static final Direction[] WAYS = Direction.values();

    void onExpanding(int row, int col) {}

    /** Returns how many cells can be reached. */
    int fill(RouteProblem problem) {
      Maze maze = problem.maze();
      boolean[] seen = new boolean[maze.cellCount()];
      int[] queue = new int[maze.cellCount() + 1];
      queue[0] = problem.start().row() << Short.SIZE | problem.start().col();
      int size = 1;
      for (int head = 0; head < size; head++) {
        int row = queue[head] >> Short.SIZE;
        int col = (short) queue[head];
        onExpanding(row, col);
        for (Direction way : WAYS) {
          int next = row * maze.cols() + col + maze.stride(way);
          if (maze.canStep(row, col, way) && !seen[next]) {
            seen[next] = true;
            queue[size++] = (row + way.rowStep()) << Short.SIZE | (col + way.colStep());
          }
        }
      }
      return size;
    }

    @Override
    public String name() {
      return "flood-fill";
    }

    @Override
    public Optional<Route> plan(RouteProblem problem) {
      throw new UnsupportedOperationException("it only fills");
    }
  }
}
