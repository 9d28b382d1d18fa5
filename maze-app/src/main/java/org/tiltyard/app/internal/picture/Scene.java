package org.tiltyard.app.internal.picture;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;

/**
 * What a picture shows, whatever its form.
 *
 * @param holes a figure that has fallen is on its hole's cell, and is hidden there
 * @param frames the first has the figures at their starts
 * @param caption a line about the whole
 */
public record Scene(
    Maze maze,
    List<Cell> goals,
    List<Cell> holes,
    List<Figure> figures,
    List<Frame> frames,
    String caption) {
  /** More moves than this would make no picture. */
  public static final int MAX_FRAMES = 200_000;

  /** What can move. */
  public enum Figure {
    /** The one ball of a tilt problem or a route, which leaves a trail as the pony does. */
    BALL,
    /** One of many balls. */
    MARBLE,
    BLOCKER,
    PONY,
    DOMOKUN
  }

  /**
   * Where each figure is next. Each goes there in a straight line.
   *
   * @param beats how long that takes in an animation, a cell being one
   */
  public record Frame(List<Cell> cells, int beats, String caption) {
    /** Many pieces roll different distances, so each tilt of theirs takes the same time. */
    public static Frame ofTilt(List<Cell> cells, String caption) {
      return new Frame(cells, 5, caption);
    }
  }

  /** A straight part of the trail. */
  record Leg(Cell from, Cell to) {
    Direction way() {
      return Direction.between(from, to);
    }

    int length() {
      return from.distanceTo(to);
    }
  }

  public Scene {
    if (frames.size() > MAX_FRAMES) {
      throw new InvalidProblemException(
          "a picture holds at most "
              + MAX_FRAMES
              + " moves; draw a part, as with --end, or the maze alone with --bare");
    }
  }

  /** Returns each frame as a scene of its own. */
  public List<Scene> stills() {
    return frames.stream()
        .map(frame -> new Scene(maze, goals, holes, figures, List.of(frame), frame.caption()))
        .toList();
  }

  List<Cell> starts() {
    return frames.get(0).cells();
  }

  List<Cell> ends() {
    return frames.get(frames.size() - 1).cells();
  }

  boolean isChase() {
    return figures.contains(Figure.DOMOKUN);
  }

  boolean isCrowd() {
    return figures.contains(Figure.MARBLE) || figures.contains(Figure.BLOCKER) || !holes.isEmpty();
  }

  boolean hasTrail() {
    return frames.size() > 1 && !figures.isEmpty() && !isCrowd();
  }

  /** Returns the first figure's way, if it leaves a trail. */
  List<Leg> trail() {
    List<Leg> legs = new ArrayList<>();
    for (int frame = 1; hasTrail() && frame < frames.size(); frame++) {
      Leg leg = new Leg(frames.get(frame - 1).cells().get(0), frames.get(frame).cells().get(0));
      // A server's game need not follow our rules, so a leap that is not straight is left out.
      if ((leg.from().row() == leg.to().row()) != (leg.from().col() == leg.to().col())) {
        legs.add(leg);
      }
    }
    return legs;
  }
}
