package org.tiltyard.app.internal.picture;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.app.internal.route.PlanText;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Stretch;
import org.tiltyard.reference.Trajectory;

/** Puts a maze, a trajectory, a plan or a chase into the terms of a picture. */
public final class Scenes {
  /** However long a rest is, an animation spends no more on it than on this many cells. */
  private static final int LONGEST_REST = 4;

  private Scenes() {}

  public static Scene still(
      Maze maze, Optional<Cell> start, List<Cell> goals, Optional<Cell> domokun, String caption) {
    Map<Scene.Figure, Cell> figures = new EnumMap<>(Scene.Figure.class);
    start.ifPresent(
        cell -> figures.put(domokun.isPresent() ? Scene.Figure.PONY : Scene.Figure.BALL, cell));
    domokun.ifPresent(cell -> figures.put(Scene.Figure.DOMOKUN, cell));
    figures.forEach(
        (figure, cell) ->
            maze.checkOpen(figure == Scene.Figure.DOMOKUN ? "Domokun" : "start", cell));
    goals.forEach(goal -> maze.checkOpen("goal", goal));
    return new Scene(
        maze,
        goals,
        List.of(),
        List.copyOf(figures.keySet()),
        List.of(new Scene.Frame(List.copyOf(figures.values()), 0, "")),
        caption);
  }

  /** Shows many pieces where they are. */
  public static Scene crowd(
      Maze maze, List<Cell> balls, List<Cell> blockers, List<Cell> holes, String caption) {
    List<Cell> pieces = ImmutableList.copyOf(Iterables.concat(balls, blockers));
    pieces.forEach(piece -> maze.checkOpen("piece", piece));
    holes.forEach(hole -> maze.checkOpen("hole", hole));
    return crowd(maze, holes, blockers.size(), List.of(new Scene.Frame(pieces, 0, "")), caption);
  }

  /** Shows many pieces that move. In each frame the balls come first, and then the blockers. */
  public static Scene crowd(
      Maze maze, List<Cell> holes, int blockers, List<Scene.Frame> frames, String caption) {
    int balls = frames.get(0).cells().size() - blockers;
    List<Scene.Figure> figures = new ArrayList<>(Collections.nCopies(balls, Scene.Figure.MARBLE));
    figures.addAll(Collections.nCopies(blockers, Scene.Figure.BLOCKER));
    return new Scene(maze, List.of(), holes, figures, frames, caption);
  }

  public static Scene of(TiltProblem problem) {
    Trajectory trajectory = Trajectory.of(problem);
    return rolling(
        problem,
        trajectory,
        List.of(),
        stretch -> "time " + Figures.exact(stretch.begin()) + ": " + stretch.tilt(),
        "time " + Figures.exact(problem.endTime()) + ": the ball is at " + trajectory.end());
  }

  public static Scene of(RouteProblem problem, Route route) {
    TiltProblem replay = problem.replaying(route);
    return rolling(
        replay,
        Trajectory.of(replay),
        List.copyOf(problem.goals()),
        stretch ->
            "tilt "
                + (replay.timeline().countBefore(stretch.begin()) + 1)
                + " of "
                + route.tilts()
                + ": "
                + stretch.tilt(),
        PlanText.summary(route) + " (" + problem.rules() + ")");
  }

  private static Scene rolling(
      TiltProblem problem,
      Trajectory trajectory,
      List<Cell> goals,
      Function<Stretch, String> label,
      String caption) {
    List<Scene.Frame> frames =
        new ArrayList<>(List.of(new Scene.Frame(List.of(problem.start()), 0, "")));
    trajectory
        .stretches()
        .limit(Scene.MAX_FRAMES)
        .forEach(
            stretch -> {
              long rest = stretch.end() - stretch.begin() - stretch.steps();
              if (stretch.steps() > 0) {
                frames.add(
                    new Scene.Frame(List.of(stretch.to()), stretch.steps(), label.apply(stretch)));
              }
              if (rest > 0) {
                frames.add(
                    new Scene.Frame(
                        List.of(stretch.to()),
                        (int) Math.min(rest, LONGEST_REST),
                        label.apply(stretch) + ", rests " + Figures.exact(rest) + " s"));
              }
            });
    return new Scene(problem.maze(), goals, List.of(), List.of(Scene.Figure.BALL), frames, caption);
  }

  public static Scene of(ChaseReplay game) {
    ChaseProblem problem = game.problem();
    List<Scene.Frame> frames =
        new ArrayList<>(
            List.of(new Scene.Frame(List.of(problem.pony(), problem.domokun()), 0, "")));
    game.turns()
        .forEach(
            turn ->
                frames.add(
                    new Scene.Frame(
                        List.of(turn.pony(), turn.domokun()), 1, "turn " + frames.size())));
    return new Scene(
        problem.maze(),
        List.of(problem.exit()),
        List.of(),
        List.of(Scene.Figure.PONY, Scene.Figure.DOMOKUN),
        frames,
        game.result() + " after " + Figures.counted(game.turns().size(), "turn"));
  }
}
