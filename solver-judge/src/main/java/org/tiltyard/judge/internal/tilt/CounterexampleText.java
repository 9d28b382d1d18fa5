package org.tiltyard.judge.internal.tilt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.io.internal.picture.TextDrawing;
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

  static List<String> of(Reply<TiltProblem, Cell> reply, Optional<CommonMistake> mistake) {
    TiltProblem problem = reply.problem();
    List<String> lines = new ArrayList<>();
    lines.add(
        "The smallest wrong case found: start "
            + problem.start()
            + ", events "
            + problem.timeline()
            + ", end time "
            + problem.endTime());
    lines.add("");
    TextDrawing drawing = new TextDrawing(problem.maze());
    drawing.mark(problem.start(), 'S');
    drawing.mark(reply.question().right(), 'O');
    Optional<Cell> inside = reply.answer().filter(problem.maze()::contains);
    inside.ifPresent(cell -> drawing.mark(cell, 'X'));
    if (problem.maze().rows() <= MAX_LINES) {
      drawing.lines(problem.start()).forEach(line -> lines.add("  " + line));
    } else {
      lines.add("  (a " + problem.maze() + ")");
    }
    lines.add("");
    lines.add(
        "  expected "
            + reply.question().right()
            + " (O), but "
            + reply
                .answer()
                .map(
                    cell ->
                        "it answered "
                            + cell
                            + (inside.isPresent() ? " (X)" : ", outside the maze"))
                .orElse(reply.mistake()));
    lines.add("");
    List<String> seconds =
        Trajectory.of(problem)
            .stretches()
            .flatMap(CounterexampleText::bySeconds)
            .limit(MAX_LINES + 1)
            .toList();
    seconds.stream().limit(MAX_LINES).forEach(line -> lines.add("  " + line));
    lines.add(
        seconds.size() > MAX_LINES
            ? "  ..."
            : "  time "
                + problem.endTime()
                + ": the end, with the ball at "
                + reply.question().right());
    mistake.ifPresent(
        known ->
            lines.addAll(
                List.of(
                    "",
                    "A well-known mistake gives this answer: "
                        + known.explanation()
                        + (known.explanation().endsWith("?") ? "" : "."))));
    return lines;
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
