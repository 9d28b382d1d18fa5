package org.tiltyard.judge.internal.route;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Puzzles;

/** The groups of the route suite: examples, one for each combination of rules, and scale. */
final class RouteCases {
  private RouteCases() {}

  static List<RouteProblem> under(RouteRules rules, SeededRandom random) {
    return Streams.concat(
            byHand(rules).stream(),
            RouteTraps.drawn(random).map(rows -> drawn(rows).under(rules)),
            random(rules, random))
        .toList();
  }

  static String groupOf(RouteRules rules) {
    return rules.toString().replace("fewest ", "").replace(", ", "-");
  }

  private static RouteProblem drawn(String rows) {
    return new MazeFileReader(TextInput.of("a case", rows.replace('/', '\n'))).first().toRoute();
  }

  static List<RouteProblem> byHand(RouteRules rules) {
    Stream<RouteProblem> drawn =
        Stream.of(
                "S.G",
                "S.G.",
                "S#G",
                "G.S",
                "S/./G",
                "G/./S",
                "S../.G./...",
                "S..#/..../#G..",
                "G..S.G./.......",
                // The fewest tilts go the long way round, and the fewest cells up the stairs.
                "S...../..###./#..##./##.G../######",
                "S....#./..#..../#....../.G..#../.......")
            .map(RouteCases::drawn);
    RouteProblem onItsGoal = new RouteProblem(Maze.of("..."), new Cell(0, 1), new Cell(0, 1));
    return Stream.concat(drawn, Stream.of(onItsGoal)).map(problem -> problem.under(rules)).toList();
  }

  /**
   * Half are as hard as their mazes allow. The others have up to three goals anywhere, which often
   * cannot be reached.
   */
  private static Stream<RouteProblem> random(RouteRules rules, SeededRandom random) {
    return IntStream.range(0, 48)
        .mapToObj(
            number -> {
              MazeRecipe.Algorithm algorithm =
                  number % 8 < 6 ? MazeRecipe.Algorithm.ROCKS : MazeRecipe.Algorithm.WILSON;
              Maze maze =
                  new MazeRecipe(
                          algorithm,
                          3 + random.nextInt(3 + number / 2),
                          3 + random.nextInt(3 + number / 2),
                          number % 3 == 2,
                          number % 8 < 6 ? 0.2 : 0.8)
                      .make(random.nextLong());
              Cell start = Mazes.anyOpenCell(maze, random);
              Set<Cell> goals =
                  Stream.generate(() -> Mazes.anyOpenCell(maze, random))
                      .limit(1 + random.nextInt(3))
                      .collect(ImmutableSet.toImmutableSet());
              return number % 2 == 0
                  ? Puzzles.hardest(maze, start, rules)
                  : new RouteProblem(maze, start, goals, rules);
            });
  }

  static List<RouteProblem> scale(SeededRandom random) {
    return List.of(
        rocks(1000, 0.05, random),
        rocks(1500, 0.004, random),
        slalom(600 + 4 * random.nextInt(10)));
  }

  /**
   * Far goals in line with the start. A search without an estimate covers half the maze, and A* a
   * thin strip. What is in the way lies at the start, since a later detour would widen that strip.
   */
  static List<RouteProblem> informed(SeededRandom random) {
    RouteProblem rightward = lane(RouteTraps.OVERSHOOT, random);
    RouteProblem other = lane(List.of("....", "....", "S.#."), random);
    // The other goes down, so that no order of the directions is the lucky one.
    RouteProblem downward =
        new RouteProblem(
            Maze.of(RouteTraps.transposed(other.maze().toRows())),
            transposed(other.start()),
            Set.of(transposed(requireNonNull(Iterables.getOnlyElement(other.goals())))),
            other.rules());
    return List.of(downward, rightward);
  }

  private static Cell transposed(Cell cell) {
    return new Cell(cell.col(), cell.row());
  }

  /**
   * Takes the cells around the start, which is in their third row, and lays a clear lane from them
   * to the goal.
   */
  private static RouteProblem lane(List<String> start, SeededRandom random) {
    int middle = 490 + random.nextInt(20);
    int left = 500 - start.get(0).length();
    List<String> rows =
        new ArrayList<>(Mazes.scattered(1000, 1000, 0.01, random.nextLong()).toRows());
    for (int row = -1; row <= 6; row++) {
      String cells = row < 0 || row >= start.size() ? "#".repeat(500 - left) : start.get(row);
      String lane =
          "#" + cells.replaceAll("[SG]", ".") + (row == 2 ? ".." : "#.") + ".".repeat(488);
      rows.set(
          middle - 2 + row,
          new StringBuilder(rows.get(middle - 2 + row)).replace(left - 1, 990, lane).toString());
    }
    return new RouteProblem(
        Maze.of(rows),
        new Cell(middle, left),
        Set.of(new Cell(middle, 980)),
        new RouteRules(RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.CELLS));
  }

  /**
   * Returns the same maze with a start and a goal that are walled in side by side. There any search
   * ends at once, so what a planner spends is its set-up, such as filling a table for each cell.
   */
  static RouteProblem withoutSearch(RouteProblem problem) {
    List<String> rows = new ArrayList<>(problem.maze().toRows());
    rows.set(0, "..#" + rows.get(0).substring(3));
    rows.set(1, "##" + rows.get(1).substring(2));
    return new RouteProblem(Maze.of(rows), new Cell(0, 0), Set.of(new Cell(0, 1)), problem.rules());
  }

  private static RouteProblem rocks(int side, double share, SeededRandom random) {
    return Puzzles.generate(
        new MazeRecipe(MazeRecipe.Algorithm.ROCKS, side, side, false, share),
        RouteRules.USUAL,
        10,
        random.nextLong());
  }

  /**
   * A route of some 90,000 tilts, which a search that copies its path at each step cannot afford.
   */
  private static RouteProblem slalom(int side) {
    int width = side + 1;
    List<String> rows = new ArrayList<>();
    for (int band = 0; band < side / 4; band++) {
      rows.add("...#".repeat(side / 4) + ".");
      rows.add(".#.#".repeat(side / 4) + ".");
      rows.add(".#..".repeat(side / 4) + ".");
      // Each band opens into the next at its far end.
      rows.add(band % 2 == 0 ? "#".repeat(width - 1) + "." : "." + "#".repeat(width - 1));
    }
    return Puzzles.hardest(Maze.of(rows), new Cell(0, 0), RouteRules.USUAL);
  }
}
