package org.tiltyard.runner.internal.tilt;

import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.TiltSolver;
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
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.StandIn;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;

/** The tilt problem, whose answer is the ball's cell. */
public final class TiltType implements ProblemType<TiltProblem, Cell> {
  public static final TiltType INSTANCE = new TiltType();

  private static final class TiltStandIn extends StandIn implements TiltSolver {
    TiltStandIn(SolverIdentity solver, SolverProcesses processes) {
      super(solver, processes);
    }

    @Override
    public Cell solve(TiltProblem problem) {
      return ask(process -> INSTANCE.ask(process, problem));
    }
  }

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

  @Override
  public Solver standIn(SolverIdentity solver, SolverProcesses processes) {
    return new TiltStandIn(solver, processes);
  }

  @Override
  public Optional<String> caveat(String name, SolverIdentity solver, ResourceLimits limits) {
    return HugeTimes.noteOn(name, solver, limits);
  }
}
