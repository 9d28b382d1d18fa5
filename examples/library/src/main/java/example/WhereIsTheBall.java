package example;

import org.tiltyard.api.Solvers;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Asks Tiltyard's solver from a program of one's own. */
public final class WhereIsTheBall {
  private WhereIsTheBall() {}

  public static void main(String[] arguments) {
    Maze maze = Maze.of("...", ".#.");
    Timeline timeline = Timeline.builder().at(0, Tilt.RIGHT).at(2, Tilt.DOWN).build();
    TiltProblem problem = new TiltProblem(maze, new Cell(0, 0), timeline, 9);
    System.out.println(Solvers.load().get(TiltSolver.class, "jump").solve(problem));
  }
}
