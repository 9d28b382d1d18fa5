package org.tiltyard.web.internal.playground;

import io.javalin.config.RoutesConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.runner.internal.catalog.LoadedPlugins;
import org.tiltyard.web.internal.pony.NewGame;
import org.tiltyard.web.internal.pony.Replies;

/**
 * The pages in which problems are played with, and their routes. Users' solvers run only in child
 * processes.
 */
public final class Playground implements AutoCloseable {
  private final LoadedPlugins solvers;
  private final List<SolverQueue> queues = new ArrayList<>();

  public Playground(LoadedPlugins solvers) {
    this.solvers = solvers;
  }

  /**
   * Adds the routes.
   *
   * @param host the name or address that the server listens on
   * @param upstream the server that the pony API is passed on to, if any
   */
  public void addTo(
      RoutesConfig routes,
      String host,
      Optional<String> upstream,
      Map<ProblemKind<?>, ProblemPage> pages) {
    SameOriginGuard guard = new SameOriginGuard(host);
    routes.before("/api/*", guard::checkCall);
    routes.exception(
        FormError.class,
        (error, request) -> Replies.json(request.status(error.status()), error.toJson().compact()));
    new StaticFiles(guard).addTo(routes);
    JsonRoutes api = new JsonRoutes(routes);
    api.postFile("read", FileReading::read);
    api.post("generate", Playground::generate);
    JsonLine offered = new JsonLine();
    pages.forEach(
        (problem, page) -> {
          SolverQueue queue = new SolverQueue(problem, solvers);
          offered.with(problem.name(), queue.offer());
          queues.add(queue);
          page.addTo(api, queue);
        });
    api.get(
        "setup",
        new JsonLine()
            .with("solvers", offered)
            .with("formats", List.of(MazeFormat.values()))
            .with("ponies", NewGame.PONIES)
            .with("upstream", upstream.orElse("")));
  }

  /** One ball starts on the first open cell, and more are scattered. */
  private static JsonLine generate(Form form) {
    long seed = form.number("seed");
    int balls = form.count("balls", 1, DraftJson.MAX_CELLS);
    Maze maze = form.recipe().make(seed);
    JsonLine draft = DraftJson.of(MazeFile.of(maze));
    return balls == 1
        ? draft
        : draft.with(
            "start", DraftJson.typed(Mazes.openCells(maze, balls, new SeededRandom(~seed))));
  }

  @Override
  public void close() {
    queues.forEach(SolverQueue::close);
  }
}
