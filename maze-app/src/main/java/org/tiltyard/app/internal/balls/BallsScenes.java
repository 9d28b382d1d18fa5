package org.tiltyard.app.internal.balls;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.app.internal.picture.Scene;
import org.tiltyard.app.internal.picture.Scenes;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Board;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Timeline;
import org.tiltyard.reference.BallsReference;

/** Puts a problem of many balls into the terms of a picture. */
public final class BallsScenes {
  /** An animation shows the first tilts, since a schedule may have 10^18. */
  private static final int MAX_TILTS = 40;

  /** Forty boards of more cells than this are more than anyone reads. */
  private static final int MAX_CELLS_IN_STEPS = 400;

  private BallsScenes() {}

  /** Shows the board at the end time. */
  public static Scene end(BallsProblem problem) {
    return end(problem, BallsReference.solve(problem).balls());
  }

  private static Scene end(BallsProblem problem, List<Cell> balls) {
    String caption = captionAt(problem.endTime(), problem, balls);
    return Scenes.crowd(problem.maze(), balls, List.of(), problem.holes(), caption);
  }

  /** Shows the board at the start and after each of the first tilts, and then these last balls. */
  public static List<Scene> steps(BallsProblem problem, List<Cell> last) {
    Scene end = end(problem, last);
    return problem.maze().cellCount() > MAX_CELLS_IN_STEPS
        ? List.of(end)
        : Stream.concat(moving(problem).stills().stream(), Stream.of(end)).toList();
  }

  /** Shows the first tilts. The caption gives the time that they reach. */
  public static Scene moving(BallsProblem problem) {
    Board board = new Board(problem.maze(), problem.holes());
    Timeline timeline = problem.timeline();
    List<Cell> balls = problem.balls();
    List<Scene.Frame> frames = Lists.newArrayList(new Scene.Frame(balls, 0, "the start"));
    long period = problem.period().orElse(Long.MAX_VALUE);
    long time = problem.endTime();
    for (int number = 0;
        timeline.size() > 0 && (problem.period().isPresent() || number < timeline.size());
        number++) {
      int event = number % timeline.size();
      long begin = number / timeline.size() * period + timeline.time(event);
      if (begin >= time || number == MAX_TILTS) {
        time = Math.min(time, begin);
        break;
      }
      long seconds = Math.min(timeline.duration(event, period), time - begin);
      Optional<Direction> way = timeline.tilt(event).direction();
      balls = way.isPresent() ? board.tilt(balls, way.get(), seconds) : balls;
      frames.add(
          Scene.Frame.ofTilt(
              balls,
              "time "
                  + Figures.exact(begin)
                  + ": "
                  + timeline.tilt(event)
                  + " for "
                  + Figures.exact(seconds)
                  + " s"));
    }
    return Scenes.crowd(
        problem.maze(),
        problem.holes(),
        0,
        frames,
        captionAt(time, problem, board.remaining(balls)));
  }

  private static String captionAt(long time, BallsProblem problem, List<Cell> balls) {
    return "time %s: %s, %s fallen"
        .formatted(
            Figures.exact(time),
            Figures.counted(balls.size(), "ball"),
            Figures.exact(problem.outcome(balls).fallen()));
  }
}
