// cost: S^4; memory: S^2; keeps state: no
import java.util.*;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.*;

public class SteerFlood implements RoutePlanner {
  public String name() {
    return "SteerFlood";
  }

  public boolean supports(RouteRules rules) {
    return rules.steers() && rules.minimize() == RouteRules.Minimize.CELLS;
  }

  public Optional<Route> plan(RouteProblem p) {
    Map<Cell, Cell> parent = new HashMap<>();
    parent.put(p.start(), null);
    int before = 0;
    while (parent.size() > before) {
      before = parent.size();
      // Each round looks again at every cell that has been reached.
      for (Cell cell : new ArrayList<>(parent.keySet())) {
        if (p.goals().contains(cell)) return Optional.of(trace(parent, cell));
        for (Direction way : Direction.values()) {
          if (p.maze().canStep(cell, way) && !parent.containsKey(cell.step(way))) {
            parent.put(cell.step(way), cell);
          }
        }
      }
    }
    return Optional.empty();
  }

  private Route trace(Map<Cell, Cell> parent, Cell goal) {
    LinkedList<Cell> path = new LinkedList<>();
    for (Cell at = goal; at != null; at = parent.get(at)) path.addFirst(at);
    return Route.through(new ArrayList<>(path));
  }
}
