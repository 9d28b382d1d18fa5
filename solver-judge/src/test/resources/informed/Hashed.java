import java.util.*;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.*;

public class Hashed implements RoutePlanner {
  public String name() { return "astar-hashed"; }
  public boolean supports(RouteRules rules) { return rules.steers() && rules.minimize() == RouteRules.Minimize.CELLS; }
  record Node(Cell cell, double f) {}

  public Optional<Route> plan(RouteProblem p) {
    Map<Cell, Double> g = new HashMap<>();
    Map<Cell, Cell> parent = new HashMap<>();
    for (int r = 0; r < p.maze().rows(); r++) for (int c = 0; c < p.maze().cols(); c++) g.put(new Cell(r, c), Double.MAX_VALUE);
    PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(Node::f));
    Set<Cell> closed = new HashSet<>();
    g.put(p.start(), 0.0);
    open.add(new Node(p.start(), 0));
    while (!open.isEmpty()) {
      Cell at = open.poll().cell();
      if (!closed.add(at)) continue;
      if (p.goals().contains(at)) {
        LinkedList<Cell> path = new LinkedList<>();
        for (Cell x = at; x != null; x = parent.get(x)) path.addFirst(x);
        return Optional.of(Route.through(path));
      }
      for (Direction way : Direction.values()) {
        if (!p.maze().canStep(at, way) || g.get(at) + 1 >= g.get(at.step(way))) continue;
        Cell next = at.step(way);
        g.put(next, g.get(at) + 1);
        parent.put(next, at);
        open.add(new Node(next, g.get(next) + p.goals().stream().mapToInt(next::distanceTo).min().getAsInt()));
      }
    }
    return Optional.empty();
  }
}
