package org.tiltyard.app.internal.picture;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.tiltyard.model.InvalidProblemException;

/** The timing of an animated picture, in SMIL. It loops, after a pause on the last frame. */
final class Animation {
  static final int MAX_FRAMES = 20_000;

  private static final double BEATS_PER_SECOND = 7;
  private static final double LONGEST_SECONDS = 45;
  private static final double PAUSE_SECONDS = 2;

  /** When each frame is reached, as a share of the loop. */
  private final List<Double> arrivals = new ArrayList<>();

  private final String duration;

  Animation(Scene scene) {
    if (scene.frames().size() > MAX_FRAMES) {
      throw new InvalidProblemException(
          "an animation holds at most "
              + MAX_FRAMES
              + " moves; draw a part, as with --end, or a still picture");
    }
    double beats = Math.max(1, scene.frames().stream().mapToLong(Scene.Frame::beats).sum());
    double playing = Math.min(LONGEST_SECONDS, beats / BEATS_PER_SECOND);
    long passed = 0;
    for (Scene.Frame frame : scene.frames()) {
      passed += frame.beats();
      arrivals.add(passed / beats * playing / (playing + PAUSE_SECONDS));
    }
    duration = SvgNumbers.of(playing + PAUSE_SECONDS) + "s";
  }

  String duration() {
    return duration;
  }

  /** Returns when each frame is reached, and then the end of the pause. */
  String keyTimes() {
    return arrivals.stream().map(Animation::time).collect(joining(";", "", ";1"));
  }

  /** Takes a value for each frame. The last one holds during the pause. */
  static String values(List<?> byFrame) {
    return Joiner.on(';').join(byFrame) + ";" + Iterables.getLast(byFrame);
  }

  /** Returns when the way to that frame begins and ends. One past the last frame is the pause. */
  String timesShowing(int frame) {
    String until = frame < arrivals.size() ? time(arrivals.get(frame)) : "1";
    return "0;" + time(arrivals.get(frame - 1)) + ";" + until;
  }

  private static String time(double share) {
    return SvgNumbers.of(share, 7);
  }
}
