package org.tiltyard.judge.internal.tilt;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;

/** The groups whose cases a person can follow by hand. */
final class SmallCases {
  private static final Maze RING = Maze.of("#######", "#.....#", "#.###.#", "#.....#", "#######");

  private SmallCases() {}

  static List<TiltProblem> examples() {
    return List.of(
        new TiltProblemBuilder(0)
            .hold(Tilt.RIGHT, 2)
            .hold(Tilt.FLAT, 3)
            .hold(Tilt.DOWN, 3)
            .hold(Tilt.RIGHT, 4)
            .on(RING, new Cell(1, 1)),
        new TiltProblemBuilder(1)
            .hold(Tilt.DOWN, 2)
            .hold(Tilt.LEFT, 97)
            .hold(Tilt.UP, 3)
            .on(RING, new Cell(1, 5)),
        new TiltProblemBuilder(0)
            .hold(Tilt.LEFT, 1)
            .hold(Tilt.DOWN, 1)
            .hold(Tilt.RIGHT, 2)
            .hold(Tilt.UP, 1)
            .on(Maze.of("..", ".."), new Cell(0, 0), 4));
  }

  /** No wall is near, so one second too many or too few shows in the answer. */
  static List<TiltProblem> timing(SeededRandom random) {
    Maze board = Mazes.open(17, 19);
    Cell middle = new Cell(8, 9);
    List<TiltProblem> cases = new ArrayList<>();
    cases.add(new TiltProblemBuilder(5).on(board, middle));
    cases.add(new TiltProblemBuilder(0).hold(Tilt.RIGHT, 1).on(board, middle, 0));
    cases.add(new TiltProblemBuilder(6).hold(Tilt.LEFT, 1).on(board, middle, 4));
    for (Tilt tilt : TiltProblemBuilder.NOT_FLAT) {
      int seconds = 2 + random.nextInt(3);
      Tilt back = TiltProblemBuilder.opposite(tilt);
      cases.add(new TiltProblemBuilder(0).hold(tilt, 1).on(board, middle));
      cases.add(
          new TiltProblemBuilder(1 + random.nextInt(3)).hold(tilt, seconds).on(board, middle));
      cases.add(new TiltProblemBuilder(0).hold(tilt, seconds).hold(Tilt.FLAT, 3).on(board, middle));
      cases.add(new TiltProblemBuilder(0).hold(tilt, seconds).hold(tilt, 2).on(board, middle));
      for (int end = seconds - 1; end <= seconds + 1; end++) {
        cases.add(
            new TiltProblemBuilder(0)
                .hold(tilt, seconds)
                .hold(back, 2)
                .hold(tilt, 1)
                .on(board, middle, end));
      }
    }
    return cases;
  }

  static List<TiltProblem> walls(SeededRandom random) {
    Maze posts =
        Maze.of("....#...", "........", "........", ".#.....#", "........", "....#...", "........");
    List<TiltProblem> cases = new ArrayList<>();
    cases.add(
        new TiltProblemBuilder(0)
            .hold(Tilt.UP, 2)
            .hold(Tilt.RIGHT, 2)
            .on(Maze.of("."), new Cell(0, 0)));
    for (Tilt tilt : TiltProblemBuilder.NOT_FLAT) {
      Tilt turn = TiltProblemBuilder.NOT_FLAT.get(TiltProblemBuilder.NOT_FLAT.indexOf(tilt) ^ 2);
      cases.add(
          new TiltProblemBuilder(0).hold(tilt, 3).on(Maze.of(".#.", "#.#", ".#."), new Cell(1, 1)));
      cases.add(
          new TiltProblemBuilder(0)
              .hold(tilt, 9)
              .on(Mazes.open(3 + random.nextInt(2), 5 + random.nextInt(2)), new Cell(1, 2)));
      cases.add(new TiltProblemBuilder(0).hold(tilt, 9).on(Mazes.open(6, 3), new Cell(3, 1)));
      cases.add(
          new TiltProblemBuilder(0).hold(tilt, 4 + random.nextInt(9)).on(posts, new Cell(3, 4)));
      cases.add(
          new TiltProblemBuilder(0)
              .hold(tilt, 9)
              .hold(TiltProblemBuilder.opposite(tilt), 1)
              .on(posts, new Cell(3, 4)));
      cases.add(
          new TiltProblemBuilder(0)
              .hold(tilt, 9)
              .hold(turn, 1)
              .hold(tilt, 1)
              .on(posts, new Cell(3, 4)));
    }
    return cases;
  }

  static List<TiltProblem> random(SeededRandom random) {
    List<TiltProblem> cases = new ArrayList<>();
    for (int size = 1; size <= 40; size++) {
      Maze maze =
          Mazes.scattered(
              1 + random.nextInt(size + 2),
              1 + random.nextInt(size + 2),
              size % 4 * 0.1,
              random.nextLong());
      long span = size * (1L + random.nextInt(20));
      Timeline timeline = Timelines.spread(size, span, random.nextLong());
      cases.add(
          new TiltProblem(
              maze,
              Mazes.anyOpenCell(maze, random),
              timeline,
              span - random.nextLong(span / 4 + 1)));
    }
    return cases;
  }
}
