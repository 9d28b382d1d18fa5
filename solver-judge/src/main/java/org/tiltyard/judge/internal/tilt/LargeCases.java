package org.tiltyard.judge.internal.tilt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.judge.internal.Case;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;
import org.tiltyard.runner.internal.tilt.TiltType;

/**
 * The groups that go to the edges of the classic size, and the one that goes beyond it.
 *
 * <p>The first case of {@code scale} is 20 problems under one limit, since compiled code can step
 * through a single one in half a second.
 */
final class LargeCases {
  private static final int SIDE = 100;
  private static final int EVENTS = 10_000;
  private static final long TIME = 1_000_000_000;
  private static final Duration LIMIT = Duration.ofSeconds(2);

  private LargeCases() {}

  static List<TiltProblem> corridors(SeededRandom random) {
    List<TiltProblem> cases = new ArrayList<>();
    for (Tilt tilt : TiltProblemBuilder.NOT_FLAT) {
      Direction way = tilt.direction().orElseThrow();
      Maze corridor = way.rowStep() == 0 ? Mazes.open(1, SIDE) : Mazes.open(SIDE, 1);
      Cell end = corridor.cellAt(way.rowStep() + way.colStep() > 0 ? 0 : SIDE - 1);
      for (int seconds : new int[] {65 + random.nextInt(30), SIDE - 1, 256 + random.nextInt(50)}) {
        cases.add(new TiltProblemBuilder(0).hold(tilt, seconds).on(corridor, end));
      }
      cases.add(
          new TiltProblemBuilder(0)
              .hold(tilt, 150)
              .hold(TiltProblemBuilder.opposite(tilt), SIDE - 2)
              .on(corridor, end));
    }
    cases.add(
        new TiltProblemBuilder(0)
            .hold(Tilt.DOWN, 120)
            .hold(Tilt.RIGHT, 120)
            .on(Mazes.open(SIDE, SIDE), new Cell(0, 0)));
    cases.add(
        new TiltProblemBuilder(0)
            .hold(Tilt.UP, 98)
            .hold(Tilt.LEFT, 99)
            .on(Mazes.open(SIDE, SIDE), new Cell(SIDE - 1, SIDE - 1)));
    return cases;
  }

  static List<TiltProblem> bursts(SeededRandom random) {
    List<TiltProblem> cases = new ArrayList<>();
    for (int events : new int[] {10, 30, 100, 300, 1100, EVENTS}) {
      cases.add(untouched(events, 0, random));
      Maze maze =
          Mazes.scattered(Math.min(events, SIDE), Math.min(events, SIDE), 0.1, random.nextLong());
      Timeline timeline = Timelines.bursts(events, 5, random.nextLong());
      cases.add(
          new TiltProblem(
              maze, Mazes.anyOpenCell(maze, random), timeline, timeline.time(events - 1) + 2));
    }
    return cases;
  }

  /**
   * Compiled code can step through 10^9 seconds in half a second, so no limit on one problem tells
   * it safely from an event-by-event solver in Python. Twenty problems under one limit do.
   */
  static List<Case<TiltProblem, Cell>> scale(SeededRandom random) {
    List<TiltProblem> batch =
        Stream.generate(() -> spread(0.25, EVENTS / 4, random)).limit(20).toList();
    List<Case<TiltProblem, Cell>> cases =
        new ArrayList<>(List.of(Case.of(TiltType.INSTANCE, batch, LIMIT)));
    Maze board = Mazes.open(SIDE, SIDE);
    List<TiltProblem> singles = new ArrayList<>();
    singles.add(
        new TiltProblemBuilder(TIME - 3)
            .hold(Tilt.DOWN, 1)
            .hold(Tilt.RIGHT, 2)
            .on(board, new Cell(0, 0)));
    for (long seconds : new long[] {TIME, (1 << 29) + 7, 3 * (1 << 24)}) {
      singles.add(new TiltProblemBuilder(0).hold(Tilt.DOWN, seconds).on(board, new Cell(1, 1)));
    }
    singles.addAll(
        List.of(
            untouched(EVENTS, TIME, random),
            spread(0.05, EVENTS, random),
            spread(0, EVENTS, random)));
    singles.forEach(problem -> cases.add(Case.of(TiltType.INSTANCE, List.of(problem), LIMIT)));
    return cases;
  }

  /** A million rolls of 4,000 cells. Each ends in mid-corridor, so none can be skipped. */
  static List<Case<TiltProblem, Cell>> jumping(SeededRandom random) {
    TiltProblemBuilder script = new TiltProblemBuilder(0);
    int row = 0;
    for (int event = 0; event < 1_000_000; event++) {
      int target = event % 2 == 0 ? Limits.MAX_SIDE - 1 - random.nextInt(40) : random.nextInt(40);
      script.hold(target > row ? Tilt.DOWN : Tilt.UP, Math.abs(target - row));
      row = target;
    }
    return List.of(
        Case.of(
            TiltType.INSTANCE,
            List.of(script.on(Mazes.open(Limits.MAX_SIDE, 128), new Cell(0, random.nextInt(128)))),
            Duration.ofMillis(1500)));
  }

  /**
   * A wall would wipe out an earlier mistake, so here the ball never touches one, and every event
   * counts. The time that is left of {@code endTime} passes on a flat board.
   */
  private static TiltProblem untouched(int events, long endTime, SeededRandom random) {
    Cell start = new Cell(SIDE / 2, SIDE / 2);
    Cell ball = start;
    TiltProblemBuilder script = new TiltProblemBuilder(0);
    for (int event = 0; event < events; event++) {
      if (event % 5 == 2) {
        script.hold(Tilt.FLAT, 1 + random.nextLong(Math.max(3, endTime * 5 / events - 50)));
        continue;
      }
      Tilt tilt = random.pick(TiltProblemBuilder.NOT_FLAT);
      Direction way = tilt.direction().orElseThrow();
      int seconds = 1 + random.nextInt(5);
      boolean outward =
          (ball.row() - start.row()) * way.rowStep() + (ball.col() - start.col()) * way.colStep()
              > SIDE / 3;
      int steps = outward ? -seconds : seconds;
      script.hold(outward ? TiltProblemBuilder.opposite(tilt) : tilt, seconds);
      ball = new Cell(ball.row() + steps * way.rowStep(), ball.col() + steps * way.colStep());
    }
    return script.on(Mazes.open(SIDE, SIDE), start);
  }

  private static TiltProblem spread(double walls, int events, SeededRandom random) {
    Maze maze = Mazes.scattered(SIDE, SIDE, walls, random.nextLong());
    return new TiltProblem(
        maze,
        Mazes.anyOpenCell(maze, random),
        Timelines.spread(events, TIME, random.nextLong()),
        TIME);
  }
}
