// cost: S^3; memory: S^2; keeps state: no
import java.util.*;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.*;

public class RollSearch implements RoutePlanner {
  public String name() {
    return "RollSearch";
  }

  public boolean supports(RouteRules rules) {
    return rules.equals(RouteRules.USUAL);
  }

  public Optional<Route> plan(RouteProblem p) {
    Map<Cell, Cell> parent = new HashMap<>();
    parent.put(p.start(), null);
    Queue<Cell> queue = new ArrayDeque<>(List.of(p.start()));
    while (!queue.isEmpty()) {
      Cell cell = queue.remove();
      if (p.goals().contains(cell)) return Optional.of(trace(parent, cell));
      for (Direction way : Direction.values()) {
        Cell next = p.roll(cell, way);
        if (!parent.containsKey(next)) {
          parent.put(next, cell);
          queue.add(next);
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
