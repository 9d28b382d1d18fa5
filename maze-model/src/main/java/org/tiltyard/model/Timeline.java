package org.tiltyard.model;

import static org.tiltyard.model.Limits.MAX_EVENTS;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The events that tilt the board, in strictly rising order of time. The board is flat before the
 * first one. Events are read by number, from 0 to {@code size() - 1}, and take nine bytes each:
 * eight for the time and one for the tilt.
 */
public final class Timeline {
  /** Reads eight neighbouring bytes of an array as one {@code long}. */
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private final long[] times;
  private final byte[] tiltCodes;

  private Timeline(long[] times, byte[] tiltCodes) {
    this.times = times;
    this.tiltCodes = tiltCodes;
  }

  public static Builder builder() {
    return new Builder();
  }

  public int size() {
    return times.length;
  }

  /** Returns the first second in which the event's tilt holds. */
  public long time(int event) {
    return times[event];
  }

  public Tilt tilt(int event) {
    return Tilt.withCode(tiltCodes[event]);
  }

  /** Returns {@code tilt(event).code()}, without looking up the {@link Tilt}. */
  public int tiltCode(int event) {
    return tiltCodes[event];
  }

  /** Returns for how many seconds an event's tilt holds: until the next event or the end time. */
  public long duration(int event, long endTime) {
    long until = event + 1 < times.length ? Math.min(times[event + 1], endTime) : endTime;
    return Math.max(0, until - times[event]);
  }

  /**
   * Refuses a period with which these events cannot repeat.
   *
   * @throws InvalidProblemException unless the first event is at time 0, and all are before the
   *     period
   */
  public void checkPeriod(long period) {
    Limits.checkTime("the period", period);
    if (size() == 0 || time(0) != 0) {
      throw new InvalidProblemException(
          "no event is at time 0; a schedule that repeats must say how each round begins, so add"
              + " one, such as [0, \"flat\"]");
    }
    if (time(size() - 1) >= period) {
      throw new InvalidProblemException(
          "the event at time "
              + time(size() - 1)
              + " is not before the period "
              + period
              + "; remove it, or lengthen the period");
    }
  }

  /** Returns how many events happen strictly before that time, in O(log events). */
  public int countBefore(long time) {
    if (times.length == 0 || times[times.length - 1] < time) {
      return times.length;
    }
    int found = Arrays.binarySearch(times, time);
    // For a time that is absent, the JDK returns -(the place where it would go) - 1.
    return found >= 0 ? found : -found - 1;
  }

  /**
   * Returns the {@link #tiltCode}s of eight events, a byte each, with the code of event {@code
   * first} in the highest byte. This is a bulk read for tuned solvers, and gives nothing that eight
   * calls of {@link #tilt} do not.
   */
  public long eightTiltCodes(int first) {
    return (long) EIGHT_BYTES.get(tiltCodes, first);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Timeline timeline
        && Arrays.equals(times, timeline.times)
        && Arrays.equals(tiltCodes, timeline.tiltCodes);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(times) + Arrays.hashCode(tiltCodes);
  }

  /** Returns the first twenty events, as in {@code [0 right, 2 down]}. */
  @Override
  public String toString() {
    int shown = Math.min(size(), 20);
    String end = shown < size() ? ", and " + (size() - shown) + " more]" : "]";
    return IntStream.range(0, shown)
        .mapToObj(event -> time(event) + " " + tilt(event))
        .collect(Collectors.joining(", ", "[", end));
  }

  /** Builds a timeline. A bad event is refused as it is added, so a reader can name its line. */
  public static final class Builder {
    private long[] times = new long[16];
    private byte[] tiltCodes = new byte[16];
    private int size;

    private Builder() {}

    /** Adds an event, which must be later than every event added so far. */
    @CanIgnoreReturnValue
    public Builder at(long time, Tilt tilt) {
      Limits.checkTime("event time", time);
      if (size > 0 && time <= times[size - 1]) {
        throw new InvalidProblemException(
            "event time "
                + time
                + " follows time "
                + times[size - 1]
                + "; times must be strictly increasing, so "
                + (time == times[size - 1]
                    ? "keep one of the two events"
                    : "sort the events by time"));
      }
      if (size == times.length) {
        grow();
      }
      times[size] = time;
      tiltCodes[size] = (byte) tilt.code();
      size++;
      return this;
    }

    public Timeline build() {
      return new Timeline(Arrays.copyOf(times, size), Arrays.copyOf(tiltCodes, size));
    }

    private void grow() {
      if (size == MAX_EVENTS) {
        throw new InvalidProblemException(
            "the timeline has " + (size + 1) + " events or more; the limit is 10^7");
      }
      int capacity = Math.min(2 * size, MAX_EVENTS);
      times = Arrays.copyOf(times, capacity);
      tiltCodes = Arrays.copyOf(tiltCodes, capacity);
    }
  }
}
