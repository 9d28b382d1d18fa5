package org.tiltyard.compare.toy;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Maze;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;

/** The runner's part: the JSON, the answer and its check. */
public final class BlocksType implements ProblemType<Maze, Integer> {
  @Override
  public ProblemKind<?> kind() {
    return BlockCounter.Kind.get();
  }

  @Override
  public String write(Maze maze) {
    return new JsonLine().with("maze", maze.toRows()).toString();
  }

  @Override
  public List<Maze> read(TextInput input) {
    return List.of(new MazeFileReader(input).first().maze());
  }

  @Override
  public String tiny() {
    return write(Maze.of(".#"));
  }

  @Override
  public Integer readAnswer(String line, Maze maze, boolean isFromFunction) throws Fault {
    return Optional.ofNullable(Ints.tryParse(line.strip()))
        .orElseThrow(() -> ProblemType.notAnAnswer(line, "a number"));
  }

  @Override
  public Integer solve(Maze maze) {
    return maze.cellCount() - maze.openCellCount();
  }

  @Override
  public Optional<String> mistakeIn(
      Question<Maze, Integer> question, Integer answer, boolean allowsInexact) {
    return Optional.of("it answered " + answer + ", not " + question.right())
        .filter(text -> !answer.equals(question.right()));
  }
}
