package org.tiltyard.app.internal.tilt;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.io.internal.picture.TextDrawing;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Stretch;
import org.tiltyard.reference.Trajectory;

/** Draws the ball's trail, and says for each stretch of time where it went and what stopped it. */
public final class TrajectoryText {
  private TrajectoryText() {}

  public static Stream<String> lines(TiltProblem problem, Trajectory trajectory) {
    List<String> picture = new ArrayList<>(drawing(problem, trajectory));
    picture.add("S start, O ball at the end, ^ v < > the way it last left a cell");
    picture.add("");
    int width = Math.max(4, String.valueOf(problem.endTime()).length());
    picture.add(row(width, "from", "to", "tilt", "the ball"));
    Stream<String> stretches =
        trajectory
            .stretches()
            .map(
                stretch ->
                    row(
                        width,
                        "" + stretch.begin(),
                        "" + stretch.end(),
                        stretch.tilt().toString(),
                        story(stretch)));
    return Stream.concat(Stream.concat(picture.stream(), stretches), Stream.of(""));
  }

  private static List<String> drawing(TiltProblem problem, Trajectory trajectory) {
    TextDrawing drawing = new TextDrawing(problem.maze());
    trajectory
        .stretches()
        .forEach(
            stretch ->
                stretch
                    .tilt()
                    .direction()
                    .ifPresent(way -> drawing.markRoll(stretch.from(), way, stretch.steps())));
    drawing.mark(problem.start(), 'S');
    drawing.mark(trajectory.end(), 'O');
    return drawing.lines(trajectory.end());
  }

  private static String row(int width, String begin, String end, String tilt, String story) {
    return String.join(
        "  ",
        Strings.padStart(begin, width, ' '),
        Strings.padStart(end, width, ' '),
        Strings.padEnd(tilt, 5, ' '),
        story);
  }

  private static String story(Stretch stretch) {
    String obstacle =
        switch (stretch.stop()) {
          case FLAT_BOARD -> "the board is flat";
          case BLOCK -> "a wall stops it";
          case THIN_WALL -> "a thin wall stops it";
          case EDGE -> "the edge stops it";
          case NEXT_EVENT -> "the next event comes";
          case END_TIME -> "time is up";
        };
    if (stretch.steps() == 0) {
      return "rests at " + stretch.to() + ": " + obstacle;
    }
    long arrival = stretch.begin() + stretch.steps();
    return "rolls "
        + Figures.counted(stretch.steps(), "cell")
        + " from "
        + stretch.from()
        + " to "
        + stretch.to()
        + ", where "
        + obstacle
        + (arrival < stretch.end() ? " at time " + arrival : "");
  }
}
