package org.tiltyard.io;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.RouteProblem;

/**
 * Reads a maze file of any {@link MazeFormat}. JSON may hold many mazes, which come one at a time.
 */
public final class MazeFileReader {
  private static final Pattern CHASE_FIELD =
      Pattern.compile(
          "\\b(?:domokun|end-point|game-state)\\W?\\s*:|\\bdata\\W?\\s*:\\s*\\[\\s*\\[");

  private final TextInput input;
  private final Optional<MazeFormat> known;
  private final MazeFormat format;
  private final @Nullable ProblemObjects objects;
  private boolean isRead;

  /** Tells the format by the content. The caller closes the input. */
  public MazeFileReader(TextInput input) {
    this(input, Optional.empty());
  }

  /** Takes the format, if it is known. The caller closes the input. */
  public MazeFileReader(TextInput input, Optional<MazeFormat> known) {
    this.input = input;
    this.known = known;
    input.skipToContent();
    Titles.skip(input);
    format = known.orElseGet(() -> FormatSniffer.formatOf(input));
    boolean isChase =
        format == MazeFormat.JSON
            && input.peek() == '{'
            && CHASE_FIELD.matcher(input.peekUntil('}')).find();
    objects = format == MazeFormat.JSON && !isChase ? new ProblemObjects(input) : null;
  }

  /**
   * Returns the first maze.
   *
   * @throws InputException if it is not valid
   */
  public MazeFile first() {
    return next().orElseThrow();
  }

  /**
   * Returns the next maze, or none at the end.
   *
   * @throws InputException if it is not valid, or if the input has none at all
   */
  public Optional<MazeFile> next() {
    if (objects == null) {
      Optional<MazeFile> only = isRead ? Optional.empty() : Optional.of(readWhole());
      isRead = true;
      return only;
    }
    ProblemFields fields = new ProblemFields(name -> true);
    Optional<MazeFile> file = objects.next(fields, ProblemFields::toFile);
    if (file.isEmpty() && !isRead) {
      throw new InputException(
          input.name(),
          "found no maze; write JSON such as {\"maze\": [\"..\"], \"start\": [0, 0], \"goal\": [0,"
              + " 1]}");
    }
    isRead = true;
    return file;
  }

  /**
   * Returns the remaining mazes as route problems, just as the file gives them.
   *
   * @throws InputException if one is not valid
   */
  public List<RouteProblem> readRoutes() {
    try {
      return Stream.generate(this::next)
          .takeWhile(Optional::isPresent)
          .map(file -> file.get().toRoute())
          .toList();
    } catch (InvalidProblemException e) {
      throw new InputException(where(), e.getMessage());
    }
  }

  /** Returns where the last maze began, as in {@code batch.jsonl, line 3}. */
  public String where() {
    return objects == null ? input.name() : objects.where();
  }

  private MazeFile readWhole() {
    try {
      return switch (format) {
        case JSON, PONY_STATE -> ChaseFields.read(input, ChaseFields::toFile);
        case GRID, ICE, DIGITS -> GridLines.read(input, known);
        case CSV -> MatrixTable.read(input);
        case MATRIX -> MazeRows.readAlone(input);
        case MOVINGAI -> MovingAiMap.read(input);
        case MICROMOUSE, MMS, PONY_DRAWING -> DrawingLines.read(input);
        case NUM -> NumLines.read(input);
      };
    } catch (InvalidProblemException e) {
      throw new InputException(input.name(), e.getMessage());
    }
  }
}
