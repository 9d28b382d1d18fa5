package org.tiltyard.io;

import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.json.ProblemWriter;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.TiltProblem;

/** Writes problems as one line of the JSON that the readers take. */
public final class ProblemJson {
  private ProblemJson() {}

  public static String of(Maze maze) {
    return ProblemWriter.of(maze).toString();
  }

  public static String of(TiltProblem problem) {
    return ProblemWriter.of(MazeFile.of(problem)).toString();
  }

  public static String of(RouteProblem problem) {
    return ProblemWriter.of(MazeFile.of(problem)).toString();
  }

  public static String of(ChaseProblem problem) {
    return ProblemWriter.of(problem.maze())
        .with("pony", problem.pony())
        .with("domokun", problem.domokun())
        .with("exit", problem.exit())
        .with("difficulty", problem.difficulty())
        .with("safe_stay", problem.safeStay())
        .toString();
  }
}
