package org.tiltyard.runner.internal.problem;

import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.io.internal.text.CellText;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.reference.Trajectory;
import org.tiltyard.runner.internal.Fault;

/** The tilt problem, whose answer is the ball's cell. */
public enum TiltType implements ProblemType<TiltProblem, Cell> {
  INSTANCE;

  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.TILT;
  }

  @Override
  public String write(TiltProblem problem) {
    return ProblemJson.of(problem);
  }

  @Override
  public List<TiltProblem> read(TextInput input) {
    return new TiltProblemReader(input).readAll();
  }

  @Override
  public String tiny() {
    return write(
        new TiltProblem(
            Maze.of(".."), new Cell(0, 0), Timeline.builder().at(0, Tilt.RIGHT).build(), 1));
  }

  @Override
  public Cell readAnswer(String line, TiltProblem problem, boolean isFromFunction) throws Fault {
    try {
      return CellText.parse(line);
    } catch (InvalidProblemException unreadable) {
      throw ProblemType.notAnAnswer(line, "a cell such as [1, 2]");
    }
  }

  @Override
  public Cell solve(TiltProblem problem) {
    return Trajectory.of(problem).end();
  }

  @Override
  public Optional<String> mistakeIn(
      Question<TiltProblem, Cell> question, Cell answer, boolean allowsInexact) {
    return answer.equals(question.right())
        ? Optional.empty()
        : Optional.of("it answered " + answer + ", not " + question.right());
  }
}
