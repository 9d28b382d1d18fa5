package org.tiltyard.app.internal.sink;

import com.google.common.collect.Lists;
import java.util.List;
import org.tiltyard.app.internal.picture.Scene;
import org.tiltyard.app.internal.picture.Scenes;
import org.tiltyard.model.Board;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.Tilt;

/** Puts a sink puzzle's plan into the terms of a picture. */
public final class SinkScenes {
  private SinkScenes() {}

  /** Returns a frame for the start, and one for each tilt. */
  public static Scene of(SinkProblem problem, SinkAnswer answer) {
    Board board = new Board(problem.maze(), problem.holes());
    List<Direction> plan = answer.plan().orElse(List.of());
    String summary = new SinkQuery(problem, false).inBrief(answer);
    List<Cell> pieces = problem.pieces();
    List<Scene.Frame> frames = Lists.newArrayList(new Scene.Frame(pieces, 0, "start: " + summary));
    for (Direction way : plan) {
      pieces = board.tilt(pieces, way, SinkProblem.WHOLE_TILT);
      frames.add(Scene.Frame.ofTilt(pieces, "tilt " + frames.size() + ": " + Tilt.toward(way)));
    }
    return Scenes.crowd(
        problem.maze(), problem.holes(), problem.blockers().size(), frames, summary);
  }
}
