package org.tiltyard.judge.internal.tilt;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.judge.internal.Explanation;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Stretch;
import org.tiltyard.reference.Trajectory;
import org.tiltyard.runner.internal.problem.Reply;

/** Shows a wrong answer: the problem, a picture, and what happens in each second. */
final class CounterexampleText {
  private static final int MAX_LINES = 24;

  private CounterexampleText() {}

  static Explanation of(Reply<TiltProblem, Cell> reply, Optional<CommonMistake> mistake) {
    TiltProblem problem = reply.problem();
    Cell right = reply.question().right();
    Map<Cell, Character> marks = new HashMap<>(Map.of(problem.start(), 'S'));
    marks.put(right, 'O');
    Optional<Cell> inside = reply.answer().filter(problem.maze()::contains);
    inside.ifPresent(cell -> marks.put(cell, 'X'));
    String answered =
        reply
            .answer()
            .map(
                cell ->
                    "it answered " + cell + (inside.isPresent() ? " (X)" : ", outside the maze"))
            .orElse(reply.mistake());
    List<String> details = Lists.newArrayList("expected " + right + " (O), but " + answered, "");
    List<String> seconds =
        Trajectory.of(problem)
            .stretches()
            .flatMap(CounterexampleText::bySeconds)
            .limit(MAX_LINES + 1)
            .toList();
    seconds.stream().limit(MAX_LINES).forEach(details::add);
    details.add(
        seconds.size() > MAX_LINES
            ? "..."
            : "time " + problem.endTime() + ": the end, with the ball at " + right);
    return new Explanation(
        "start "
            + problem.start()
            + ", events "
            + problem.timeline()
            + ", end time "
            + problem.endTime(),
        problem.maze(),
        marks,
        details,
        mistake.map(CommonMistake::explanation).orElse(""),
        "gives this answer");
  }

  private static Stream<String> bySeconds(Stretch stretch) {
    List<String> lines = new ArrayList<>();
    Cell ball = stretch.from();
    for (int step = 0; step < stretch.steps(); step++) {
      ball = ball.step(stretch.tilt().direction().orElseThrow());
      lines.add(
          "second " + (stretch.begin() + step) + ": " + stretch.tilt() + ", rolls to " + ball);
    }
    long rest = stretch.begin() + stretch.steps();
    if (rest < stretch.end()) {
      String when =
          rest == stretch.end() - 1
              ? "second " + rest
              : "seconds " + rest + " to " + (stretch.end() - 1);
      lines.add(
          when
              + ": "
              + stretch.tilt()
              + (stretch.tilt() == Tilt.FLAT ? ", rests at " : ", is blocked at ")
              + ball);
    }
    return lines.stream();
  }
}
