package org.tiltyard.runner.internal.balls;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.tiltyard.api.BallsSolver;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.AnswerJson;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;
import org.tiltyard.reference.BallsReference;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.StandIn;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;

/** The problem of many balls, whose answer is their cells and how many fell. */
public final class BallsType implements ProblemType<BallsProblem, BallsOutcome> {
  public static final BallsType INSTANCE = new BallsType();

  private static final class BallsStandIn extends StandIn implements BallsSolver {
    BallsStandIn(SolverIdentity solver, SolverProcesses processes) {
      super(solver, processes);
    }

    @Override
    public BallsOutcome solve(BallsProblem problem) {
      return ask(process -> INSTANCE.ask(process, problem));
    }
  }

  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.BALLS;
  }

  @Override
  public String write(BallsProblem problem) {
    return ProblemJson.of(problem);
  }

  @Override
  public List<BallsProblem> read(TextInput input) {
    return new MazeFileReader(input).readBalls();
  }

  @Override
  public String tiny() {
    Timeline right = Timeline.builder().at(0, Tilt.RIGHT).build();
    return write(
        new BallsProblem(
            Maze.of(".."), List.of(new Cell(0, 0)), List.of(), right, OptionalLong.empty(), 1));
  }

  @Override
  public BallsOutcome readAnswer(String line, BallsProblem problem, boolean isFromFunction)
      throws Fault {
    return ProblemType.readObject(
        line,
        isFromFunction
            ? "a list of cells"
            : "an object such as {\"balls\": [[1, 2]], \"fallen\": 0}",
        input -> AnswerJson.readBalls(input, problem));
  }

  @Override
  public BallsOutcome solve(BallsProblem problem) {
    return BallsReference.solve(problem);
  }

  @Override
  public Optional<String> mistakeIn(
      Question<BallsProblem, BallsOutcome> question, BallsOutcome answer, boolean allowsInexact) {
    BallsOutcome right = question.right();
    if (answer.equals(right)) {
      return Optional.empty();
    }
    if (answer.balls().size() != right.balls().size()) {
      return Optional.of(
          "it has "
              + Figures.counted(answer.balls().size(), "ball")
              + " left, not "
              + right.balls().size());
    }
    return Optional.of(
        Sets.difference(ImmutableSet.copyOf(right.balls()), ImmutableSet.copyOf(answer.balls()))
            .stream()
            .findFirst()
            .map(ball -> "it has no ball on " + ball + ", where one ends")
            .orElse("it says that " + answer.fallen() + " fell, not " + right.fallen()));
  }

  @Override
  public Solver standIn(SolverIdentity solver, SolverProcesses processes) {
    return new BallsStandIn(solver, processes);
  }
}
