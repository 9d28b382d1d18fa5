package org.tiltyard.reference;

import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableIntArray;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Limits;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.WorkLimitException;

/**
 * The right answer to a {@link SinkProblem}, by a breadth-first search under the model's own rule.
 */
public final class SinkReference {
  /** A state, as the indices of the balls and then the blockers, and the tilt that led to it. */
  private record Step(ImmutableIntArray pieces, @Nullable Step before, Direction way, int tilts) {
    List<Direction> plan() {
      List<Direction> plan = new ArrayList<>();
      for (Step step = this; step.before != null; step = step.before) {
        plan.add(step.way);
      }
      return Lists.reverse(plan);
    }
  }

  private SinkReference() {}

  /** Returns a plan with the fewest tilts or none, or throws {@link WorkLimitException}. */
  public static SinkAnswer solve(SinkProblem problem) {
    Step start = new Step(stateOf(problem), null, Direction.UP, 0);
    Set<ImmutableIntArray> seen = new HashSet<>(List.of(start.pieces));
    Queue<Step> queue = new ArrayDeque<>(List.of(start));
    int bytesPerState = 130 + 4 * start.pieces.length();
    for (int expanded = 0; !queue.isEmpty(); expanded++) {
      Step step = queue.remove();
      SinkProblem left = puzzleOf(step.pieces, problem);
      if (left.balls().isEmpty()) {
        return SinkAnswer.found(step.plan(), expanded);
      }
      Limits.checkSinkSearch(seen.size(), bytesPerState, Math.max(0, step.tilts - 1));
      for (Direction way : Direction.values()) {
        left.after(way)
            .map(SinkReference::stateOf)
            .filter(seen::add)
            .ifPresent(next -> queue.add(new Step(next, step, way, step.tilts + 1)));
      }
    }
    return SinkAnswer.noPlan(seen.size());
  }

  private static ImmutableIntArray stateOf(SinkProblem puzzle) {
    return ImmutableIntArray.copyOf(Lists.transform(puzzle.pieces(), puzzle.maze()::indexOf));
  }

  private static SinkProblem puzzleOf(ImmutableIntArray state, SinkProblem first) {
    List<Cell> cells = state.stream().mapToObj(first.maze()::cellAt).toList();
    int balls = cells.size() - first.blockers().size();
    return new SinkProblem(
        first.maze(), cells.subList(0, balls), cells.subList(balls, cells.size()), first.holes());
  }

  /** Says what is wrong with an answer, given a right one. */
  public static Optional<String> mistakeIn(
      SinkProblem problem, SinkAnswer answer, SinkAnswer right) {
    if (answer.plan().isEmpty()) {
      return right.plan().map(plan -> "it found no plan, but \"" + right.letters() + "\" is one");
    }
    String given = "its plan \"" + answer.letters() + "\" ";
    return problem
        .faultIn(answer.plan().get())
        .map(fault -> given + "fails: " + fault)
        .or(
            () ->
                Optional.of(given + "is longer than \"" + right.letters() + "\"")
                    .filter(text -> answer.letters().length() > right.letters().length()));
  }
}
