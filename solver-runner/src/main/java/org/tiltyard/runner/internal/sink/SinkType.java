package org.tiltyard.runner.internal.sink;

import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.SinkPlanner;
import org.tiltyard.api.Solver;
import org.tiltyard.io.AnswerJson;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.reference.SinkReference;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.StandIn;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;

/** The sink puzzle, to which any plan with the fewest tilts is a right answer. */
public final class SinkType implements ProblemType<SinkProblem, SinkAnswer> {
  public static final SinkType INSTANCE = new SinkType();

  private static final class SinkStandIn extends StandIn implements SinkPlanner {
    SinkStandIn(SolverIdentity solver, SolverProcesses processes) {
      super(solver, processes);
    }

    @Override
    public SinkAnswer plan(SinkProblem problem) {
      return ask(process -> INSTANCE.ask(process, problem));
    }
  }

  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.SINK;
  }

  @Override
  public String write(SinkProblem problem) {
    return ProblemJson.of(problem);
  }

  @Override
  public List<SinkProblem> read(TextInput input) {
    return new MazeFileReader(input).readSinks();
  }

  @Override
  public String tiny() {
    return write(
        new SinkProblem(
            Maze.of(".."), List.of(new Cell(0, 0)), List.of(), List.of(new Cell(0, 1))));
  }

  @Override
  public SinkAnswer readAnswer(String line, SinkProblem problem, boolean isFromFunction)
      throws Fault {
    return ProblemType.readObject(
        line,
        isFromFunction
            ? "letters such as \"RD\", or None"
            : "an object such as {\"found\": true, \"letters\": \"RD\"}",
        AnswerJson::readSink);
  }

  @Override
  public SinkAnswer solve(SinkProblem problem) {
    return SinkReference.solve(problem);
  }

  @Override
  public Optional<String> mistakeIn(
      Question<SinkProblem, SinkAnswer> question, SinkAnswer answer, boolean allowsInexact) {
    return SinkReference.mistakeIn(question.problem(), answer, question.right());
  }

  @Override
  public Solver standIn(SolverIdentity solver, SolverProcesses processes) {
    return new SinkStandIn(solver, processes);
  }
}
