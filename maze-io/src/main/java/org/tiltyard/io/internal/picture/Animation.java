package org.tiltyard.io.internal.picture;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ObjectArrays;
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
    duration = Svg.number(playing + PAUSE_SECONDS) + "s";
  }

  /** Takes the open element through a value for each frame. {@code translate} moves it. */
  void vary(Svg svg, String attribute, List<String> values) {
    String all = String.join(";", values) + ";" + values.get(values.size() - 1);
    String times =
        arrivals.stream().map(share -> Svg.number(share, 7)).collect(joining(";", "", ";1"));
    if (attribute.equals("translate")) {
      loop(
          svg,
          "animateTransform",
          "attributeName",
          "transform",
          "type",
          attribute,
          "values",
          all,
          "keyTimes",
          times);
    } else {
      loop(svg, "animate", "attributeName", attribute, "values", all, "keyTimes", times);
    }
  }

  /** Shows the open element only on the way to that frame. One past the last frame is the pause. */
  void showDuring(Svg svg, int frame) {
    String until = frame < arrivals.size() ? Svg.number(arrivals.get(frame), 7) : "1";
    String times = "0;" + Svg.number(arrivals.get(frame - 1), 7) + ";" + until;
    loop(
        svg,
        "animate",
        "attributeName",
        "opacity",
        "values",
        "0;1;0",
        "keyTimes",
        times,
        "calcMode",
        "discrete");
  }

  private void loop(Svg svg, String tag, Object... attributes) {
    Object[] timing = {"dur", duration, "repeatCount", "indefinite"};
    svg.empty(tag, ObjectArrays.concat(attributes, timing, Object.class));
  }
}
