package org.tiltyard.io;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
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
 * more than one column holds numbers or states. Title rows may come first.
 */
public final class EventTableReader {
  private static final Pattern DATA_LINE =
      Pattern.compile("(?i)^(?=.*\\d)(?=.*\\b(?:up|down|left|right|flat)\\b)");
  private static final Pattern TIME_HEADING =
      Pattern.compile("(?i)(?:event[ _]?)?(?:t|times?|timestamp|sec|seconds?)(?:[ _(\\[].*)?");
  private static final Pattern STATE_HEADING =
      Pattern.compile("(?i)(?:board[ _]?)?(?:states?|tilts?|dir|directions?)(?:[ _(\\[].*)?");

  private static final Pattern DURATION_HEADING =
      Pattern.compile(
          "(?i)(?:durations?|dur|length|held|hold|interval|delta|dt|dauer)(?:[ _(\\[].*)?");

  /** Which columns hold what, and how many there are. */
  private record Layout(int time, int state, int width) {}

  private final Source source;
  private final Timeline.Builder timeline = Timeline.builder();

  private @Nullable Layout layout;

  /** A row that is a title if a header follows, and otherwise a faulty first event. */
  private TableRows.@Nullable Row doubtful;

  private EventTableReader(Source source) {
    this.source = source;
  }

  /** Reads the whole table. The caller closes the input. */
  public static Timeline read(TextInput input) {
    return new EventTableReader(input.source).readAll();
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
    int[] timeHeadings = columns(row, TIME_HEADING.asMatchPredicate());
    int[] stateHeadings = columns(row, STATE_HEADING.asMatchPredicate());
    int[] numbers = columns(row, WholeNumbers::isNumber);
    int[] states = columns(row, cell -> Tilt.named(cell).isPresent());
    if (timeHeadings.length == 0
        && row.cells().size() > 1
        && numbers.length == 0
        && columns(row, DURATION_HEADING.asMatchPredicate()).length > 0) {
      throw source.error(
          row.line(),
          "the table gives durations, and an event needs the time at which it begins; add up the"
              + " durations before each row, in a column \"time\"");
    }
    if (timeHeadings.length == 1 && stateHeadings.length == 1 && states.length == 0) {
      layout = new Layout(timeHeadings[0], stateHeadings[0], row.cells().size());

    } else if (numbers.length == 1 && states.length == 1) {
      refuseDoubtfulRow();

      layout = new Layout(numbers[0], states[0], row.cells().size());
      addEvent(row, layout);
    } else if (numbers.length > 0 && states.length > 0) {
      throw source.error(
          row.line(),
          "more than one cell could be the time or the state; add a header that names the columns"
              + " \"time\" and \"state\"");
    } else {
      source.notes().doubtful(row.line(), "passed over as a title");
      if (doubtful == null && (numbers.length + states.length > 0 || resemblesEvent(row))) {
        doubtful = row;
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
              + " flat");
    }
  }

  private static int[] columns(TableRows.Row row, Predicate<String> test) {
    return IntStream.range(0, row.cells().size()).filter(at -> test.test(row.cell(at))).toArray();
  }

  private void addEvent(TableRows.Row row, Layout columns) {
    try {
      String time = row.cell(columns.time());
      String state = row.cell(columns.state());
      if (time.isEmpty() || state.isEmpty()) {
        throw new InvalidProblemException(
            Quoted.of(String.join(", ", row.cells()))
                + " lacks a time or a state; an event needs both");
      }
      // An unquoted 1,000 spills into a further cell, and would be read as 1.
      for (int extra = columns.width(); extra < row.cells().size(); extra++) {
        if (WholeNumbers.isNumber(row.cell(extra))) {
          throw new InvalidProblemException(
              "the row has more cells than the first; write one event, with no separator in its"
                  + " time");
        }
      }
      timeline.at(WholeNumbers.parse(time), TiltNames.parse(state));
    } catch (InvalidProblemException e) {
      throw source.error(row.line(), e.getMessage());
    }
  }
}
