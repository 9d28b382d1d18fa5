// cost: E*S; memory: 1; keeps state: no
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class RollUntilBlocked implements TiltSolver {
  public String name() {
    return "RollUntilBlocked";
  }

  public Cell solve(TiltProblem p) {
    int row = p.start().row();
    int col = p.start().col();
    int count = p.eventCount();
    for (int i = 0; i < count; i++) {
      Tilt tilt = p.timeline().tilt(i);
      if (tilt == Tilt.FLAT) continue;
      Direction way = tilt.direction().get();
      for (long t = p.duration(i); t > 0; t--) {
        if (!p.maze().canStep(row, col, way)) break;
        row += way.rowStep();
        col += way.colStep();
      }
    }
    return new Cell(row, col);
  }
}
