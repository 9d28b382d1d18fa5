package org.tiltyard.io;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.json.Fields;
import org.tiltyard.io.internal.json.JsonInput;
import org.tiltyard.io.internal.json.JsonObjects;
import org.tiltyard.io.internal.json.Problems;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.TiltProblem;

/**
 * Reads tilt problems one at a time: JSON objects, alone, in an array or one on each line, or
 * examples pasted from the problem's statement. A problem is returned as soon as it is complete, so
 * a later fault does not cost the earlier ones.
 */
public final class TiltProblemReader {
  private static final String MAZE_ALONE = "a maze alone; add --start R,C --events FILE --end T";

  private final Source source;
  private final JsonObjects objects;
  private final boolean isMazeAlone;

  /** Begins to read. The caller closes the input. */
  public TiltProblemReader(TextInput input) {
    source = input.source;
    isMazeAlone = !JsonInput.beginsWithObject(source) && FormatDetection.beginsWithRows(source);
    objects = new JsonObjects(source, Purpose.TILT, Legend.NONE);
  }

  /**
   * Returns the next problem, or none at the end.
   *
   * @throws InputException if it is not valid, or if the input has no problem at all
   */
  public Optional<TiltProblem> next() {
    return next(Problems::tilt);
  }

  /**
   * Does the same for a problem that may also have a period, or many balls and holes.
   *
   * @hidden because {@code MazeFile} is internal
   */
  @SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
  public Optional<MazeFile> nextFile() {
    return next(Problems::timed);
  }

  private <T> Optional<T> next(Function<Fields, T> builder) {
    if (isMazeAlone) {
      throw source.error("this is " + MAZE_ALONE);
    }
    Optional<T> problem = objects.next(builder);
    if (problem.isEmpty() && objects.line() == 0) {
      throw source.error(
          "found no problem; write JSON such as {\"maze\": [\"..\"], \"start\": [0, 0], \"events\":"
              + " [[0, \"right\"]], \"end_time\": 1}, or paste \"Input: maze = ...\"; or if this is"
              + " "
              + MAZE_ALONE.replace(';', ','));
    }
    return problem;
  }

  /** Returns all the remaining problems. */
  public List<TiltProblem> readAll() {
    return Stream.generate(this::next).takeWhile(Optional::isPresent).map(Optional::get).toList();
  }

  /** Returns where the last problem began, as in {@code batch.jsonl, line 3}. */
  public String where() {
    return source.where(objects.line());
  }
}
