package org.tiltyard.judge.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.tiltyard.contract.internal.Seeds;
import org.tiltyard.judge.internal.balls.BallsSuite;
import org.tiltyard.judge.internal.sink.SinkSuite;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Cycles;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.runner.internal.problem.Question;

/**
 * The suites for balls and sink catch plausible wrong solvers under every seed, and shrink their
 * cases.
 */
class ManyPiecesSuitesTest {
  enum Slip {
    NONE,
    REAR_FIRST,
    HOLE_FILLS,
    HOLE_ONLY_AT_REST,
    ALWAYS_TO_THE_WALL,
    PERIOD_IGNORED,
    LATE_BLOCKER_IGNORED,
    VISITED_IGNORES_BLOCKERS,
    VISITED_IGNORES_A_BALL,
    DEPTH_FIRST
  }

  /**
   * Returns the cells of the pieces that are left, each with whether it is a ball, or null if a
   * blocker falls.
   */
  private static Map<Cell, Boolean> tilt(
      Maze maze,
      Set<Cell> holes,
      Map<Cell, Boolean> pieces,
      Direction way,
      long seconds,
      Slip slip) {
    Map<Cell, Boolean> board = new HashMap<>(pieces);
    List<Cell> order = new ArrayList<>(pieces.keySet());
    int sign = slip == Slip.REAR_FIRST ? 1 : -1;
    order.sort(
        Comparator.comparingInt(
            cell -> sign * (cell.row() * way.rowStep() + cell.col() * way.colStep())));
    for (Cell piece : order) {
      boolean isBall = board.remove(piece);
      Cell cell = piece;
      for (long left = slip == Slip.ALWAYS_TO_THE_WALL ? 99 : seconds;
          left > 0
              && maze.canStep(cell, way)
              && !board.containsKey(cell.step(way))
              && (slip == Slip.HOLE_ONLY_AT_REST || !holes.contains(cell));
          left--) {
        cell = cell.step(way);
      }
      if (!holes.contains(cell)) {
        board.put(cell, isBall);
      } else if (!isBall && (slip != Slip.LATE_BLOCKER_IGNORED || board.containsValue(true))) {
        return null;
      } else if (slip == Slip.HOLE_FILLS) {
        holes.remove(cell);
      }
    }
    return board;
  }

  private static BallsOutcome solve(BallsProblem problem, Slip slip) {
    Set<Cell> holes = new HashSet<>(problem.holes());
    BiFunction<Map<Cell, Boolean>, Long, Map<Cell, Boolean>> play =
        (start, until) -> {
          Map<Cell, Boolean> balls = start;
          for (int event = 0; event < problem.timeline().countBefore(until); event++) {
            Direction way = problem.timeline().tilt(event).direction().orElse(null);
            balls =
                way == null
                    ? balls
                    : tilt(
                        problem.maze(),
                        holes,
                        balls,
                        way,
                        problem.timeline().duration(event, until),
                        slip);
          }
          return balls;
        };
    boolean repeats = slip != Slip.PERIOD_IGNORED;
    Map<Cell, Boolean> balls =
        Cycles.after(
            Maps.toMap(problem.balls(), ball -> true),
            repeats ? problem.rounds() : 0,
            (Map<Cell, Boolean> each) -> play.apply(each, problem.period().getAsLong()),
            1);
    return problem.outcome(
        List.copyOf(play.apply(balls, repeats ? problem.remainder() : problem.endTime()).keySet()));
  }

  private static SinkAnswer plan(SinkProblem problem, Slip slip) {
    Deque<Map.Entry<Map<Cell, Boolean>, List<Direction>>> queue = new ArrayDeque<>();
    queue.add(Map.entry(Maps.toMap(problem.pieces(), problem.balls()::contains), List.of()));
    Set<Object> seen = new HashSet<>();
    while (!queue.isEmpty()) {
      var state = slip == Slip.DEPTH_FIRST ? queue.removeLast() : queue.removeFirst();
      if (!state.getKey().containsValue(true)) {
        return SinkAnswer.found(state.getValue(), 0);
      }
      for (Direction way : Direction.values()) {
        Map<Cell, Boolean> next =
            tilt(problem.maze(), new HashSet<>(problem.holes()), state.getKey(), way, 99, slip);
        if (next != null && seen.add(keyOf(next, slip))) {
          queue.add(
              Map.entry(
                  next,
                  ImmutableList.<Direction>builder().addAll(state.getValue()).add(way).build()));
        }
      }
    }
    return SinkAnswer.noPlan(0);
  }

  private static Object keyOf(Map<Cell, Boolean> state, Slip slip) {
    Map<Cell, Boolean> key = new HashMap<>(state);
    if (slip == Slip.VISITED_IGNORES_BLOCKERS) {
      key.values().removeIf(isBall -> !isBall);
    } else if (slip == Slip.VISITED_IGNORES_A_BALL
        && Collections.frequency(key.values(), true) > 1) {
      key.remove(
          Collections.max(Maps.filterValues(state, isBall -> isBall).keySet(), Cell.READING_ORDER));
      return List.of(key, state.size());
    }
    return key;
  }

  /** Returns each slip's first wrong case, shrunk, among the groups of small cases. */
  private static <P, A> Map<Slip, P> caught(
      Suite<P, A> suite, long seed, BiFunction<P, Slip, A> solver, List<Slip> slips) {
    var referee = QuestionReferee.of(suite, seed, List.of());
    List<Question<P, A>> questions =
        referee.usualGroups().stream()
            .filter(group -> !group.equals(Suite.SCALE))
            .flatMap(group -> referee.cases(group).stream())
            .flatMap(each -> each.questions().stream())
            .toList();
    Map<Slip, P> caught = new EnumMap<>(Slip.class);
    for (Slip slip : Iterables.concat(slips, List.of(Slip.NONE))) {
      Predicate<Question<P, A>> fails =
          question -> question.replyOf(solver.apply(question.problem(), slip), false).isWrong();
      questions.stream()
          .filter(fails)
          .findFirst()
          .ifPresent(
              first ->
                  caught.put(
                      slip,
                      Shrinker.shrink(
                          suite,
                          first.problem(),
                          smaller -> fails.test(suite.type().question(smaller)),
                          Duration.ofMinutes(1))));
    }
    return caught;
  }

  @Test
  @Seeds(few = 2, all = 20)
  void everySlipWithBallsIsCaughtAndShrunk(int seeds) {
    List<Slip> slips =
        List.of(
            Slip.REAR_FIRST,
            Slip.HOLE_FILLS,
            Slip.HOLE_ONLY_AT_REST,
            Slip.ALWAYS_TO_THE_WALL,
            Slip.PERIOD_IGNORED);
    for (int seed = 0; seed < seeds; seed++) {
      Map<Slip, BallsProblem> caught =
          caught(new BallsSuite(), seed, ManyPiecesSuitesTest::solve, slips);

      assertThat(caught.keySet()).as("seed %s", seed).hasSameElementsAs(slips);
      assertThat(caught.values())
          .allMatch(small -> small.balls().size() <= 3 && small.endTime() <= 50);
    }
  }

  @Test
  @Seeds(few = 2, all = 20)
  void everySlipInASinkPlannerIsCaughtAndShrunk(int seeds) {
    List<Slip> slips =
        List.of(
            Slip.REAR_FIRST,
            Slip.HOLE_ONLY_AT_REST,
            Slip.LATE_BLOCKER_IGNORED,
            Slip.VISITED_IGNORES_BLOCKERS,
            Slip.VISITED_IGNORES_A_BALL,
            Slip.DEPTH_FIRST);
    for (int seed = 0; seed < seeds; seed++) {
      Map<Slip, SinkProblem> caught =
          caught(new SinkSuite(), seed, ManyPiecesSuitesTest::plan, slips);

      assertThat(caught.keySet()).as("seed %s", seed).hasSameElementsAs(slips);
      assertThat(caught.get(Slip.REAR_FIRST).pieces()).hasSizeLessThanOrEqualTo(3);
    }
  }
}
