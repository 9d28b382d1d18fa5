package org.tiltyard.model.random;

import com.google.common.math.LongMath;
import java.util.Arrays;
import java.util.List;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;

/** Generates timelines. Except in a spin, each event's state is any of the five, equally likely. */
public final class Timelines {
  private static final List<Tilt> TILTS = List.of(Tilt.values());
  private static final List<Tilt> SPIN = List.of(Tilt.UP, Tilt.LEFT, Tilt.DOWN, Tilt.RIGHT);

  /** The number of events in a burst. */
  private static final int EVENTS_PER_BURST = 10;

  private static final int LONGEST_GAP_IN_BURST = 5;

  /** How events fall over a span of time. */
  public enum Rhythm {
    /** The events fall at random times. */
    SPREAD,
    /** The events fall at equal intervals. */
    EVEN,
    /** The events fall in bursts of ten, a few seconds apart, with a pause between bursts. */
    BURSTS,
    /** The events fall at equal intervals, and are up, left, down and right in turn. */
    SPIN
  }

  private Timelines() {}

  /** Returns that many events before {@code endTime}. */
  public static Timeline of(Rhythm rhythm, int events, long endTime, long seed) {
    if (rhythm == Rhythm.SPREAD) {
      return spread(events, endTime, seed);
    }
    checkFit(events, endTime);
    SeededRandom random = new SeededRandom(seed);
    Timeline.Builder timeline = Timeline.builder();
    long time = 0;
    for (int event = 0; event < events; event++) {
      long gap = endTime / events;
      boolean inBurst = rhythm == Rhythm.BURSTS && event % EVENTS_PER_BURST != 0;
      time =
          inBurst ? time + 1 + random.nextLong(Math.min(gap, LONGEST_GAP_IN_BURST)) : event * gap;
      timeline.at(time, rhythm == Rhythm.SPIN ? SPIN.get(event % SPIN.size()) : random.pick(TILTS));
    }
    return timeline.build();
  }

  /** Returns the same events, but with the first at time 0, as a schedule that repeats needs. */
  public static Timeline fromZero(Timeline events) {
    Timeline.Builder timeline = Timeline.builder();
    for (int event = 0; event < events.size(); event++) {
      timeline.at(event == 0 ? 0 : events.time(event), events.tilt(event));
    }
    return timeline.build();
  }

  /** Returns events at distinct random times before {@code endTime}. */
  public static Timeline spread(int events, long endTime, long seed) {
    checkFit(events, endTime);
    SeededRandom random = new SeededRandom(seed);
    // Random times may repeat. Sorting them, and adding to each time its place in the order,
    // makes them distinct.
    long[] draws = new long[events];
    Arrays.setAll(draws, event -> random.nextLong(endTime - events + 1));
    Arrays.sort(draws);
    Timeline.Builder timeline = Timeline.builder();
    for (int event = 0; event < events; event++) {
      timeline.at(draws[event] + event, random.pick(TILTS));
    }
    return timeline.build();
  }

  /**
   * Returns events from time 0 on, each 1 to {@code longestGap} seconds after the event before it.
   */
  public static Timeline bursts(int events, long longestGap, long seed) {
    checkCount(events);
    if (longestGap < 1) {
      throw new InvalidProblemException(
          "the longest gap is " + longestGap + "; it must be at least 1");
    }
    SeededRandom random = new SeededRandom(seed);
    Timeline.Builder timeline = Timeline.builder();
    long time = 0;
    for (int event = 0; event < events; event++) {
      timeline.at(time, random.pick(TILTS));
      time = LongMath.saturatedAdd(time, 1 + random.nextLong(longestGap));
    }
    return timeline.build();
  }

  private static void checkFit(int events, long endTime) {
    checkCount(events);
    if (endTime < 0 || endTime > Limits.MAX_TIME) {
      throw new InvalidProblemException(
          "the end time is " + endTime + "; it must be from 0 to 10^18");
    }
    if (events > endTime) {
      throw new InvalidProblemException(
          events + " events do not fit in " + endTime + " seconds; a second holds at most one");
    }
  }

  private static void checkCount(int events) {
    if (events < 0 || events > Limits.MAX_EVENTS) {
      throw new InvalidProblemException(
          "the number of events is " + events + "; it must be from 0 to 10^7");
    }
  }
}
