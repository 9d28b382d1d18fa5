package org.tiltyard.io;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.format.Codec;
import org.tiltyard.io.internal.json.JsonObjects;
import org.tiltyard.io.internal.json.Problems;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.SinkProblem;

/**
 * Reads a maze file of any {@link MazeFormat}. JSON may hold many mazes, which come one at a time.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class MazeFileReader {
  private final Source source;
  private final ReadOptions options;
  private final MazeFormat format;
  private final JsonObjects objects;
  private boolean hasBegun;

  /** Detects the format from the content. The caller closes the input. */
  public MazeFileReader(TextInput input) {
    this(input, ReadOptions.NONE);
  }

  /** Takes what is known of the format and the legend. The caller closes the input. */
  public MazeFileReader(TextInput input, ReadOptions options) {
    source = input.source;
    this.options = options;
    format = FormatDetection.choose(source, options.format);
    objects = new JsonObjects(source, Purpose.ANY, options.legend);
  }

  /**
   * Returns the first maze.
   *
   * @throws InputException if it is not valid
   * @hidden because {@code MazeFile} is internal
   */
  public MazeFile first() {
    return next().orElseThrow();
  }

  /**
   * Returns the next maze, or none at the end.
   *
   * @throws InputException if it is not valid, or if the input has none at all
   * @hidden because {@code MazeFile} is internal
   */
  public Optional<MazeFile> next() {
    try {
      boolean isFirst = !hasBegun;
      hasBegun = true;
      if (format.codec instanceof Codec.SingleMaze codec) {
        return isFirst
            ? Optional.of(codec.read(source, options.legend, options.format.isPresent()))
            : Optional.empty();
      }
      Purpose purpose = format == MazeFormat.PONY_STATE ? Purpose.CHASE : options.purpose;
      Optional<MazeFile> next = objects.next(fields -> Problems.of(fields, purpose));
      if (isFirst && next.isEmpty()) {
        throw source.error(
            1,
            "found no maze; write JSON such as {\"maze\": [\"..\"], \"start\": [0, 0], \"goal\":"
                + " [0, 1]}");
      }
      return next;
    } catch (InvalidProblemException e) {
      throw source.error(e.getMessage());
    } finally {
      // A line that was passed over may be the cause of a refusal.
      source.notes().flush();
    }
  }

  /**
   * Returns the remaining mazes as route problems, just as the file gives them.
   *
   * @throws InputException if one is not valid
   */
  public List<RouteProblem> readRoutes() {
    return readAll(MazeFile::toRoute);
  }

  /** Does the same for problems of many balls. */
  public List<BallsProblem> readBalls() {
    return readAll(MazeFile::toBalls);
  }

  /** Does the same for sink puzzles. */
  public List<SinkProblem> readSinks() {
    return readAll(MazeFile::toSink);
  }

  private <P> List<P> readAll(Function<MazeFile, P> toProblem) {
    try {
      return Stream.generate(this::next)
          .takeWhile(Optional::isPresent)
          .map(file -> toProblem.apply(file.get()))
          .toList();
    } catch (InvalidProblemException e) {
      throw new InputException(where() + ": " + e.getMessage());
    }
  }

  /**
   * Reads the one chase of an input: the pony API's state or drawing, a saved game, or any maze, in
   * which {@code P}, {@code D} and {@code E} may mark the three cells. The caller closes the input.
   *
   * @hidden because {@code MazeFile} is internal
   */
  public static MazeFile readChase(TextInput input, ReadOptions options) {
    MazeFileReader reader = new MazeFileReader(input, options.forChase());
    MazeFile chase = reader.first();
    chase.requireOneBall("a chase");
    if (reader.next().isPresent()) {
      throw new InputException(
          reader.where() + ": another maze begins here; a file holds one chase");
    }
    return chase;
  }

  /** Returns where the last maze began, as in {@code batch.jsonl, line 3}. */
  public String where() {
    return objects.line() == 0 ? source.name() : source.where(objects.line());
  }
}
