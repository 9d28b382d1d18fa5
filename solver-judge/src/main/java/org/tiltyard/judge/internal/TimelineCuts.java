package org.tiltyard.judge.internal;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Timeline;

/**
 * The ways to make any problem's timeline smaller: fewer events, and fewer seconds between them.
 *
 * @param endOf the time until which the events are played
 */
public record TimelineCuts<P>(
    Function<P, Timeline> timelineOf, ToLongFunction<P> endOf, Retiming<P> retiming) {
  /**
   * Gives a problem another timeline, or throws {@link InvalidProblemException} if it does not fit.
   */
  public interface Retiming<P> {
    /**
     * Takes the old problem and its new timeline.
     *
     * @param newTime what each of its other times becomes
     * @param skipped until when the opening events that were cut would have moved the ball, or 0
     */
    P retime(P problem, Timeline timeline, LongUnaryOperator newTime, long skipped);
  }

  public void cutEvents(Shrinker<P> shrinker) {
    shrinker.cutPieces(problem -> timelineOf.apply(problem).size(), this::withoutEventsOrTheirTime);
    shrinker.cutPieces(
        problem -> timelineOf.apply(problem).size(),
        (problem, first, size) -> rebuilt(problem, first, size, 0, 0));
  }

  /** Shortens each gap, which is the time before an event, or from the last one to the end. */
  public void cutSeconds(Shrinker<P> shrinker) {
    IntStream.rangeClosed(0, timelineOf.apply(shrinker.best()).size())
        .forEach(
            gap ->
                shrinker.lower(
                    spareSeconds(shrinker.best(), gap),
                    amount -> shortened(shrinker.best(), gap, amount)));
  }

  private Optional<P> withoutEventsOrTheirTime(P problem, int first, int size) {
    long from = timeOf(problem, first);
    return rebuilt(problem, first, size, from, Math.max(from, timeOf(problem, first + size)));
  }

  private Optional<P> shortened(P problem, int gap, long seconds) {
    long to = timeOf(problem, gap);
    return seconds > spareSeconds(problem, gap)
        ? Optional.empty()
        : rebuilt(problem, 0, 0, to - seconds, to);
  }

  /** Two events must stay a second apart. */
  private long spareSeconds(P problem, int gap) {
    boolean betweenEvents = gap > 0 && gap < timelineOf.apply(problem).size();
    return timeOf(problem, gap)
        - (gap == 0 ? 0 : timeOf(problem, gap - 1))
        - (betweenEvents ? 1 : 0);
  }

  /** The end counts as the event after the last. */
  private long timeOf(P problem, int event) {
    Timeline timeline = timelineOf.apply(problem);
    return event < timeline.size() ? timeline.time(event) : endOf.applyAsLong(problem);
  }

  /** Drops some events, and the seconds between two times. */
  private Optional<P> rebuilt(P problem, int firstDropped, int dropped, long from, long to) {
    LongUnaryOperator newTime = time -> time <= from ? time : Math.max(from, time - (to - from));
    Timeline old = timelineOf.apply(problem);
    Timeline.Builder timeline = Timeline.builder();
    for (int event = 0; event < old.size(); event++) {
      if (event < firstDropped || event >= firstDropped + dropped) {
        timeline.at(newTime.applyAsLong(old.time(event)), old.tilt(event));
      }
    }
    try {
      return Optional.of(
          retiming.retime(
              problem, timeline.build(), newTime, firstDropped == 0 && dropped > 0 ? to : 0));
    } catch (InvalidProblemException doesNotFit) {
      return Optional.empty();
    }
  }
}
