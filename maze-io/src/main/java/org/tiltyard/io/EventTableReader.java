package org.tiltyard.io;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.json.JsonInput;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.table.TableRows;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.TiltNames;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;

/**
 * Reads a table with a time and a state in each row. A header is optional, and needed only where
 * more than one column holds numbers or states. Title rows may come first. A JSON list such as
 * {@code [[0, "left"]]} is read too.
 */
public final class EventTableReader {
  private static final Pattern DATA_LINE =
      Pattern.compile("(?i)^(?=.*\\d)(?=.*\\b(?:up|down|left|right|flat)\\b)");
  private static final Pattern TIME_HEADING =
      Pattern.compile("(?i)(?:event[ _]?)?(?:t|times?|timestamp|sec|seconds?)(?:[ _(\\[].*)?");
  private static final Pattern STATE_HEADING =
      Pattern.compile("(?i)(?:board[ _]?)?(?:states?|tilts?|dir|directions?)(?:[ _(\\[].*)?");

  /** A heading with one of these words is over durations, or over times in another unit. */
  private static final Pattern NOT_TIMES =
      Pattern.compile(
          "(?i)(?<![a-z])(?:duration|dur|length|held|hold|interval|delta|dt|dauer|until|^end$|ms|millisecond|minute)s?(?![a-z])");

  private static final Pattern JSON =
      Pattern.compile("(?:\\s*+(?://|# |```).*+)*+\\s*+(?:\\{|\\[\\s*+[\\[(\\]{])");

  /** Which columns hold what, and how many there are. */
  private record Layout(int time, int state, int width) {}

  private final Source source;
  private final Timeline.Builder timeline = Timeline.builder();

  private @Nullable Layout layout;

  /** A row that is a title if a header follows, and otherwise a faulty first event. */
  private TableRows.@Nullable Row doubtful;

  /** The row above the first event, until that event is read. It may be a header. */
  private TableRows.@Nullable Row above;

  private EventTableReader(Source source) {
    this.source = source;
  }

  /** Reads the whole table. The caller closes the input. */
  public static Timeline read(TextInput input) {
    return JSON.matcher(input.source.text().peekLines()).lookingAt()
        ? new JsonInput(input.source).readEvents()
        : new EventTableReader(input.source).readAll();
  }

  private Timeline readAll() {
    TableRows rows = new TableRows(source, DATA_LINE, ' ');
    for (Optional<TableRows.Row> row = rows.next(); row.isPresent(); row = rows.next()) {
      if (layout == null) {
        findLayout(row.get());
      } else {
        addEvent(row.get(), layout);
      }
    }
    if (layout == null) {
      refuseDoubtfulRow();
      throw source.error("found no events; write a time and a state on each line, such as 0,left");
    }
    source.notes().flush();
    return timeline.build();
  }

  private void findLayout(TableRows.Row row) {
    int[] timeHeadings =
        columns(row, TIME_HEADING.asMatchPredicate().and(NOT_TIMES.asPredicate().negate()));
    int[] stateHeadings = columns(row, STATE_HEADING.asMatchPredicate());
    int[] numbers = columns(row, WholeNumbers::isNumber);
    int[] states = columns(row, cell -> Tilt.named(cell).isPresent());

    if (timeHeadings.length == 1 && stateHeadings.length == 1 && states.length == 0) {
      layout = new Layout(timeHeadings[0], stateHeadings[0], row.cells().size());
      above = row;

    } else if (numbers.length == 1 && states.length == 1) {
      refuseDoubtfulRow();

      if (above == null && states[0] < numbers[0] && !row.cell(numbers[0]).matches("[0.,]+")) {
        throw source.error(
            row.line(),
            "a number after a state may be a start time or a duration; if these are times, add the"
                + " header \"state time\", and otherwise write start times instead");
      }
      layout = new Layout(numbers[0], states[0], row.cells().size());
      addEvent(row, layout);
    } else if (numbers.length > 0 && states.length > 0) {
      throw source.error(
          row.line(),
          "more than one cell could be the time or the state; add a header that names the columns"
              + " \"time\" and \"state\"");
    } else {
      source.notes().doubtful(row.line(), "passed over as a title");
      above = row;
      if (doubtful == null && (numbers.length + states.length > 0 || resemblesEvent(row))) {
        doubtful = row;
      }
    }
  }

  /** Under a header that does not say so, only numbers that begin with 0 are surely times. */
  private void refuseIfNotTimes(TableRows.Row header, TableRows.Row first, Layout columns) {
    String heading = header.cell(columns.time());
    String stateHeading = header.cell(columns.state());
    boolean isSure = TIME_HEADING.matcher(heading).matches() && !heading.matches("(?i)seconds.*");
    boolean isHeader = STATE_HEADING.matcher(stateHeading).matches();
    boolean isInDoubt = !isSure && isHeader && !first.cell(columns.time()).matches("[0.,]+");
    // Durations beside the times would end a tilt before the next one begins.
    for (String each : isHeader ? header.cells() : List.of(heading)) {
      boolean isRefused = NOT_TIMES.matcher(each).find() || (isInDoubt && each.equals(heading));
      if (isRefused && !each.isEmpty() && !stateHeading.isEmpty()) {
        source.notes().discard();
        throw source.error(
            header.line(),
            "the column "
                + Quoted.of(each)
                + " may not give the second at which each event begins; if it does, head it"
                + " \"time\", and if it gives durations, write start times instead, with flat for a"
                + " pause");
      }
    }
  }

  /** A title is words. Marks or letters around a number, beside another cell, are a slip. */
  private static boolean resemblesEvent(TableRows.Row row) {
    List<String> filled = row.cells().stream().filter(cell -> !cell.isEmpty()).toList();
    return DATA_LINE.matcher(String.join(" ", filled)).find()
        || (filled.size() > 1 && filled.stream().anyMatch(cell -> cell.matches("\\W*\\d.*")));
  }

  private void refuseDoubtfulRow() {
    if (doubtful != null) {
      throw source.error(
          doubtful.line(),
          Quoted.of(String.join(", ", doubtful.cells()))
              + " is not an event; it needs a time and one of the states up, down, left, right and"
              + " flat, with nothing else beside the number");
    }
  }

  private static int[] columns(TableRows.Row row, Predicate<String> test) {
    return IntStream.range(0, row.cells().size()).filter(at -> test.test(row.cell(at))).toArray();
  }

  private void addEvent(TableRows.Row row, Layout columns) {
    if (above != null) {
      refuseIfNotTimes(above, row, columns);
      above = null;
    }
    try {
      String time = row.cell(columns.time());
      String state = row.cell(columns.state());
      if (time.isEmpty() || state.isEmpty()) {
        throw new InvalidProblemException(
            Quoted.of(String.join(", ", row.cells()))
                + " lacks a time or a state; an event needs both");
      }
      // An unquoted 1,000 spills into a further cell, and a row's number shifts the others.
      for (int extra = columns.width(); extra < row.cells().size(); extra++) {
        String cell = row.cell(extra);
        if (WholeNumbers.isNumber(cell) || (!cell.isEmpty() && Tilt.named(state).isEmpty())) {
          throw new InvalidProblemException(
              "the row has more cells than the first; write one event, with no separator in its"
                  + " time, and with no row number (in pandas, index=False)");
        }
      }
      timeline.at(WholeNumbers.parse(time), TiltNames.parse(state));
    } catch (InvalidProblemException e) {
      throw source.error(row.line(), e.getMessage());
    }
  }
}
