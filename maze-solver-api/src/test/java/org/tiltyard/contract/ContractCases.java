package org.tiltyard.contract;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;

/** The generated problems of the contract. They are the same in every run. */
final class ContractCases {
  private static final List<Tilt> TILTS = List.of(Tilt.values());

  private ContractCases() {}

  /** Every 2 x 3 and 3 x 2 maze and start, with every three tilts held for 1 or 2 seconds. */
  static void everyTinyProblem(Consumer<TiltProblem> check) {
    List<Timeline> timelines = new ArrayList<>();
    for (List<Tilt> tilts : Lists.cartesianProduct(TILTS, TILTS, TILTS)) {
      for (int gap = 1; gap <= 2; gap++) {
        timelines.add(
            Timeline.builder()
                .at(0, tilts.get(0))
                .at(gap, tilts.get(1))
                .at(3, tilts.get(2))
                .build());
      }
    }
    for (List<String> cells : Lists.cartesianProduct(Collections.nCopies(6, List.of(".", "#")))) {
      for (int cols = 2; cols <= 3; cols++) {
        Maze maze = Maze.of(Splitter.fixedLength(cols).splitToList(String.join("", cells)));
        for (int index = 0; index < maze.cellCount(); index++) {
          Cell start = maze.cellAt(index);
          if (maze.isOpen(start)) {
            timelines.forEach(timeline -> check.accept(new TiltProblem(maze, start, timeline, 5)));
          }
        }
      }
    }
  }

  /** Corridors around each length at which a narrow number or a word of bits runs out. */
  static void longCorridors(Consumer<TiltProblem> check) {
    int[] lengths = {63, 64, 65, 66, 127, 128, 129, 130, 255, 256, 257, 258, 4095, Limits.MAX_SIDE};
    for (int length : lengths) {
      Maze wide = Mazes.open(1, length);
      Maze tall = Mazes.open(length, 1);
      for (int back : new int[] {0, 1, length - 2, length - 1, length}) {
        check.accept(thereAndBack(wide, Tilt.RIGHT, Tilt.LEFT, length, back));
        check.accept(thereAndBack(tall, Tilt.DOWN, Tilt.UP, length, back));
      }
    }
  }

  private static TiltProblem thereAndBack(Maze maze, Tilt there, Tilt back, int length, int last) {
    Timeline.Builder timeline = Timeline.builder();
    int crossings = 9;
    for (int crossing = 0; crossing <= crossings; crossing++) {
      timeline.at((long) crossing * length, crossing % 2 == 0 ? there : back);
    }
    return new TiltProblem(
        maze, new Cell(0, 0), timeline.build(), (long) crossings * length + last);
  }

  static TiltProblem seeded(long seed) {
    SeededRandom random = new SeededRandom(seed);
    int longestSide = random.pick(List.of(4, 20, 128, 300));
    int rows = 1 + random.nextInt(longestSide);
    int cols = 1 + random.nextInt(longestSide);
    Maze maze =
        random.chance(0.25)
            ? Mazes.backtracker(rows, cols, 1, seed)
            : Mazes.scattered(rows, cols, random.pick(List.of(0.0, 0.01, 0.05, 0.3)), seed);
    return seeded(maze, random);
  }

  /** Mixes short gaps, which end a roll in mid-corridor, with gaps that outlast any roll. */
  static TiltProblem seeded(Maze maze, SeededRandom random) {
    int side = Math.max(maze.rows(), maze.cols());
    double shortShare = random.pick(List.of(0.0, 0.02, 0.5, 1.0));
    Timeline.Builder timeline = Timeline.builder();
    long time = random.nextInt(3);
    for (int left = random.nextInt(random.pick(List.of(10, 200, 1500))); left > 0; left--) {
      timeline.at(time, random.pick(TILTS));
      time +=
          random.chance(shortShare)
              ? 1 + random.nextInt(5)
              : Math.max(1, side - 2 + random.nextInt(40));
    }
    long endTime = random.chance(0.5) ? time : random.nextLong(time + 1);
    return new TiltProblem(maze, Mazes.anyOpenCell(maze, random), timeline.build(), endTime);
  }
}
