import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;

public class NeverMoves implements TiltSolver {
  public String name() {
    return "never-moves";
  }

  public Cell solve(TiltProblem problem) {
    return problem.start();
  }
}
