// cost: S^3; memory: S^2; keeps state: no
import java.util.*;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.*;

public class DepthFirst implements RoutePlanner {
  public String name() {
    return "DepthFirst";
  }

  public boolean supports(RouteRules rules) {
    return rules.equals(RouteRules.USUAL);
  }

  public boolean promisesLeastCost(RouteRules rules) {
    return false;
  }

  public Optional<Route> plan(RouteProblem p) {
    List<Cell> path = new ArrayList<>();
    return visit(p, p.start(), new HashSet<>(), path) ? Optional.of(Route.through(path)) : Optional.empty();
  }

  private boolean visit(RouteProblem p, Cell cell, Set<Cell> seen, List<Cell> path) {
    if (!seen.add(cell)) return false;
    path.add(cell);
    if (p.goals().contains(cell)) return true;
    for (Direction way : Direction.values()) {
      if (visit(p, p.roll(cell, way), seen, path)) return true;
    }
    path.remove(path.size() - 1);
    return false;
  }
}
