package org.tiltyard.compare.internal.experiment;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;

/** The sizes that one quantity runs through while all else stays. */
public record SweepRange(Axis axis, long from, long to) {
  /** Fewer points than this cannot tell one class from the next, and more only take longer. */
  private static final int MIN_POINTS = 5;

  private static final int MAX_POINTS = 10;

  /** What can grow. */
  public enum Axis {
    END_TIME("end-time", "end time", Letter.T, 1, Limits.MAX_TIME),
    EVENTS("events", "events", Letter.E, 1, 1_000_000),
    SIDE("side", "maze side", Letter.S, 2, Limits.MAX_SIDE);

    private final String option;
    private final String title;
    private final Letter letter;
    private final long least;
    private final long most;

    Axis(String option, String title, Letter letter, long least, long most) {
      this.option = option;
      this.title = title;
      this.letter = letter;
      this.least = least;
      this.most = most;
    }

    public static Optional<Axis> titled(String title) {
      return Stream.of(values()).filter(axis -> axis.title.equals(title)).findAny();
    }

    /** Returns its name in a report, and in {@code results.json}. */
    public String title() {
      return title;
    }

    public Letter letter() {
      return letter;
    }

    @Override
    public String toString() {
      return option;
    }
  }

  public SweepRange {
    if (from < axis.least || to > axis.most || from >= to) {
      throw new InvalidProblemException(
          "cannot sweep "
              + axis
              + " from "
              + from
              + " to "
              + to
              + "; the range must rise, and lie within "
              + axis.least
              + ".."
              + axis.most);
    }
  }

  /** Reads text such as {@code events=100..1e5}. */
  public static SweepRange parse(String text) {
    Matcher parts = Pattern.compile("([^=]*)=(.+?)\\.\\.(.+)").matcher(text.strip());
    Optional<Axis> axis =
        Stream.of(Axis.values())
            .filter(
                each ->
                    parts.matches()
                        && each.option.equals(
                            Ascii.toLowerCase(parts.group(1).strip()).replace('_', '-')))
            .findAny();
    if (axis.isEmpty()) {
      throw new InvalidProblemException(
          Quoted.of(text)
              + " is not a sweep; write AXIS=FROM..TO, within "
              + Stream.of(Axis.values())
                  .map(each -> each + "=" + each.least + ".." + each.most)
                  .collect(joining(", ")));
    }
    return new SweepRange(
        axis.get(), WholeNumbers.parse(parts.group(2)), WholeNumbers.parse(parts.group(3)));
  }

  /**
   * Returns sizes that rise by about equal factors: three for each power of ten, if that makes
   * enough.
   */
  public List<Long> sizes() {
    double ratio = (double) to / from;
    int steps =
        Ints.constrainToRange(
            (int) Math.round(3 * Math.log10(ratio)), MIN_POINTS - 1, MAX_POINTS - 1);
    return IntStream.rangeClosed(0, steps)
        .mapToObj(
            step ->
                step == 0
                    ? from
                    : step == steps ? to : rounded(from * Math.pow(ratio, (double) step / steps)))
        .filter(size -> size >= from && size <= to)
        .distinct()
        .toList();
  }

  /** A sweep's tilts come in rounds of ten, and a part of a round is uneven work. */
  private long rounded(double size) {
    int digits = axis == Axis.EVENTS && size < 100 ? 1 : 2;
    return new BigDecimal(size)
        .round(new MathContext(digits))
        .setScale(0, RoundingMode.HALF_UP)
        .longValue();
  }

  @Override
  public String toString() {
    return axis + "=" + from + ".." + to;
  }
}
