// cost: S^2*log(S); memory: S^2; keeps state: no
import java.util.*;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.*;

public class SteerDijkstra implements RoutePlanner {
  private record Entry(Cell cell, Cell from, int cost) {}

  public String name() {
    return "SteerDijkstra";
  }

  public boolean supports(RouteRules rules) {
    return rules.steers() && rules.minimize() == RouteRules.Minimize.CELLS;
  }

  public Optional<Route> plan(RouteProblem p) {
    Map<Cell, Cell> parent = new HashMap<>();
    Queue<Entry> heap = new PriorityQueue<>(Comparator.comparingInt(Entry::cost));
    heap.add(new Entry(p.start(), null, 0));
    while (!heap.isEmpty()) {
      Entry best = heap.remove();
      Cell cell = best.cell();
      if (parent.containsKey(cell)) continue;
      parent.put(cell, best.from());
      if (p.goals().contains(cell)) return Optional.of(trace(parent, cell));
      for (Direction way : Direction.values()) {
        if (p.maze().canStep(cell, way)) heap.add(new Entry(cell.step(way), cell, best.cost() + 1));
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
