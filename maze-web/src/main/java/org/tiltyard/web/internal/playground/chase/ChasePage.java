package org.tiltyard.web.internal.playground.chase;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.reference.ChaseOdds;
import org.tiltyard.runner.internal.chase.ChaseCodec;
import org.tiltyard.web.internal.playground.ConcurrencyLimit;
import org.tiltyard.web.internal.playground.Form;
import org.tiltyard.web.internal.playground.JsonRoutes;
import org.tiltyard.web.internal.playground.ProblemPage;
import org.tiltyard.web.internal.playground.SolverQueue;

/**
 * The chase page's routes. The game itself is played through the pony API; these only give odds and
 * advice for a position.
 */
public final class ChasePage implements ProblemPage {
  /** The pony API's largest maze, whose odds take about a second. */
  private static final int MAX_CELLS = 625;

  private final Cache<ChaseProblem, ChaseOdds> odds =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(12).build();
  private final ConcurrencyLimit solving = new ConcurrencyLimit(1);

  @Override
  public void addTo(JsonRoutes api, SolverQueue solvers) {
    api.postQueued(
        "chase/odds",
        form -> {
          ChaseProblem board = board(form);
          Cell pony = form.openCell("pony", board.maze());
          Cell domokun = form.openCell("domokun", board.maze());
          return () ->
              new JsonLine()
                  .with("win_chance", Figures.chance(oddsOf(board).winChance(pony, domokun)));
        });
    api.postQueued(
        "chase/advice",
        form -> {
          ChaseProblem board = board(form);
          Cell pony = form.openCell("pony", board.maze());
          Cell domokun = form.openCell("domokun", board.maze());
          String game = Integer.toHexString(form.text("game").hashCode());
          return solvers.ask(
              form,
              solver ->
                  new JsonLine()
                      .with(
                          "advice",
                          new JsonLine.Raw(ChaseCodec.advise(solver, game, board, pony, domokun))));
        });
  }

  private ChaseOdds oddsOf(ChaseProblem board) {
    ChaseOdds known = odds.getIfPresent(board);
    return known != null
        ? known
        : solving.run(() -> odds.asMap().computeIfAbsent(board, ChaseOdds::of));
  }

  /**
   * Returns the same problem in every turn of a game, by placing the two on the first free cells.
   */
  private static ChaseProblem board(Form form) {
    Maze maze = form.maze();
    if (maze.openCellCount() < 3 || maze.cellCount() > MAX_CELLS) {
      throw new InvalidProblemException(
          "odds and advice need at most %s cells and at least 3 open ones, but this is a %s"
              .formatted(MAX_CELLS, maze));
    }
    Cell exit = form.cell("exit");
    List<Cell> free =
        IntStream.range(0, maze.cellCount())
            .mapToObj(maze::cellAt)
            .filter(cell -> maze.isOpen(cell) && !cell.equals(exit))
            .limit(2)
            .toList();
    return new ChaseProblem(
        maze,
        free.get(0),
        free.get(1),
        exit,
        form.count("difficulty", 0, ChaseProblem.MAX_DIFFICULTY));
  }
}
