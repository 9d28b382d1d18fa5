package org.tiltyard.bench.internal.workload;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteRules;

/** Hard puzzles on several shapes and under several rules, a near goal, and a sweep of the side. */
public final class RouteCatalog implements WorkloadCatalog {
  /** For {@link java.util.ServiceLoader}. */
  public RouteCatalog() {}

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.ROUTE;
  }

  @Override
  public String benchmark() {
    return "RouteBenchmark";
  }

  @Override
  public List<String> entryGroups() {
    return Referee.of(problem(), 0, List.of()).usualGroups().stream()
        .filter(group -> !group.equals("scale"))
        .toList();
  }

  @Override
  public Maze sampleMaze(String workload, long seed) {
    return RouteWorkloads.problems(workload, seed).mazes().get(0);
  }

  @Override
  public List<Workload> workloads(boolean quick, List<Path> files) {
    List<Workload> all =
        Lists.newArrayList(headline("ice", "ice"), headline("sparse", "long rolls"));
    if (!quick) {
      all.add(headline("dense-side20", "small"));
      all.add(headline("corridors", "corridors"));
      all.add(headline("rollCells", "fewest cells"));
      all.add(headline("steerCells", "steer, cells"));
      all.add(headline("steerTilts", "steer, tilts"));
      all.add(headline("near", "near goal"));
    }
    files.forEach(file -> all.add(Workload.ofFile(file, "your own problems", Workload.COLD_ONLY)));
    for (String base : quick ? List.of("ice") : List.of("ice", "dense", "corridors")) {
      String shape = RouteWorkloads.parse(base).shape().title();
      for (int side : quick ? List.of(100, 300, 1000) : List.of(100, 250, 500, 1000, 2000)) {
        String rules = RouteRules.USUAL.toString();
        all.add(
            Workload.point(
                base + "-side" + side, rules, shape, "maze side", side, Workload.COLD_ONLY));
      }
    }
    return all;
  }

  private static Workload headline(String name, String title) {
    RouteWorkloads.Puzzle puzzle = RouteWorkloads.parse(name);
    boolean hasUsualRules = puzzle.rules().equals(RouteRules.USUAL);
    return Workload.single(
        name,
        title,
        puzzle.side()
            + " x "
            + puzzle.side()
            + " with "
            + puzzle.shape().title()
            + (puzzle.hasNearGoal() ? ", and a goal a few tilts away" : "; " + puzzle.rules()),
        puzzle.shape().title(),
        hasUsualRules && !puzzle.hasNearGoal(),
        hasUsualRules ? Workload.COLD_AND_PREPARED : Workload.COLD_ONLY);
  }
}
