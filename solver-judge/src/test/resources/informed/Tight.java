import java.util.*;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.*;

public class Tight implements RoutePlanner {
  public String name() { return "blind-tight"; }
  public boolean supports(RouteRules rules) { return rules.steers() && rules.minimize() == RouteRules.Minimize.CELLS; }

  public Optional<Route> plan(RouteProblem p) {
    Maze maze = p.maze();
    int[] parent = new int[maze.cellCount()], queue = new int[maze.cellCount()];
    Direction[] ways = Direction.values();
    int[] strides = Arrays.stream(ways).mapToInt(maze::stride).toArray(), bits = Arrays.stream(ways).mapToInt(Direction::bit).toArray();
    int start = maze.indexOf(p.start()), goal = maze.indexOf(p.goals().iterator().next()), size = 1;
    queue[0] = start;
    parent[start] = -1;
    for (int head = 0; head < size && parent[goal] == 0; head++) {
      int at = queue[head], exits = maze.exits(at);
      for (int way = 0; way < 4; way++) {
        if ((exits & bits[way]) != 0 && parent[at + strides[way]] == 0) parent[queue[size++] = at + strides[way]] = at + 1;
      }
    }
    LinkedList<Cell> path = new LinkedList<>();
    for (int at = goal; at >= 0; at = parent[at] - 1) path.addFirst(maze.cellAt(at));
    return parent[goal] == 0 ? Optional.empty() : Optional.of(Route.through(path));
  }
}
