package org.tiltyard.bench.internal.workload;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;

/**
 * A workload's problems. Generated problems are made only when they are asked for, because a slow
 * solver has time for only a few.
 *
 * @param mazes the different mazes among the problems
 */
public record Problems<P>(List<Maze> mazes, Supplier<Stream<P>> source) implements Iterable<P> {
  static <P> Problems<P> of(List<P> problems, Function<P, Maze> mazeOf) {
    return new Problems<>(problems.stream().map(mazeOf).distinct().toList(), problems::stream);
  }

  /** Each pass over the problems draws the same random numbers, and so sees the same problems. */
  static <P> Problems<P> generate(Maze maze, int count, long seed, Function<SeededRandom, P> next) {
    return new Problems<>(
        List.of(maze),
        () -> {
          SeededRandom random = new SeededRandom(seed);
          return Stream.generate(() -> next.apply(random)).limit(count);
        });
  }

  /** Returns the maze that all the problems share. */
  public Maze onlyMaze() {
    if (mazes.size() != 1) {
      throw new InvalidProblemException(
          "the workload has "
              + mazes.size()
              + " mazes, and only one can be prepared; time it cold");
    }
    return mazes.get(0);
  }

  @Override
  public Iterator<P> iterator() {
    return source.get().iterator();
  }
}
