// cost: S^4; memory: S^4; keeps state: no
import java.util.*;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.*;

public class PathCopy implements RoutePlanner {
  public String name() {
    return "PathCopy";
  }

  public boolean supports(RouteRules rules) {
    return rules.equals(RouteRules.USUAL);
  }

  public Optional<Route> plan(RouteProblem p) {
    Set<Cell> seen = new HashSet<>(List.of(p.start()));
    Queue<List<Cell>> queue = new ArrayDeque<>(List.of(List.of(p.start())));
    while (!queue.isEmpty()) {
      List<Cell> path = queue.remove();
      Cell cell = path.get(path.size() - 1);
      if (p.goals().contains(cell)) return Optional.of(Route.through(path));
      for (Direction way : Direction.values()) {
        Cell next = p.roll(cell, way);
        // On one line, the set's large constant hides the copy at small sizes.
        if (seen.add(next)) { List<Cell> longer = new ArrayList<>(path); longer.add(next); queue.add(longer); }
      }
    }
    return Optional.empty();
  }
}
