package org.tiltyard.io;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.TiltProblem;

/**
 * Reads tilt problems one at a time: JSON objects, alone, in an array or one on each line, or
 * examples pasted from the problem's statement. A problem is returned as soon as it is complete, so
 * a later fault does not cost the earlier ones.
 */
public final class TiltProblemReader {
  private static final List<String> REQUIRED = List.of("maze", "start", "events", "end_time");

  private final String name;
  private final ProblemObjects objects;
  private final boolean looksLikeMaze;
  private boolean foundAny;

  /** Begins to read. The caller closes the input. */
  public TiltProblemReader(TextInput input) {
    name = input.name();
    input.skipToContent();
    looksLikeMaze = FormatSniffer.beginsLikeAMazeAlone(input);
    objects = new ProblemObjects(input);
  }

  /**
   * Returns the next problem, or none at the end.
   *
   * @throws InputException if it is not valid, or if the input has no problem at all
   */
  public Optional<TiltProblem> next() {
    Optional<TiltProblem> problem =
        looksLikeMaze
            ? Optional.empty()
            : objects.next(
                new ProblemFields(field -> REQUIRED.contains(field) || field.equals("walls")),
                TiltProblemReader::build);
    foundAny |= problem.isPresent();
    checkFoundAny();
    return problem;
  }

  /** Returns all the remaining problems. */
  public List<TiltProblem> readAll() {
    return Stream.generate(this::next).takeWhile(Optional::isPresent).map(Optional::get).toList();
  }

  /** Returns where the last problem began, as in {@code batch.jsonl, line 3}. */
  public String where() {
    return objects.where();
  }

  private static TiltProblem build(ProblemFields fields) {
    List<String> missing = REQUIRED.stream().filter(field -> !fields.has(field)).toList();
    if (!missing.isEmpty()) {
      throw new InvalidProblemException(
          "the problem has no \""
              + String.join("\" and no \"", missing)
              + "\"; it needs maze, start, events and end_time");
    }
    MazeFile file = fields.toFile();
    return new TiltProblem(
        file.maze,
        file.start().orElseThrow(),
        file.timeline().orElseThrow(),
        file.endTime().orElseThrow());
  }

  private void checkFoundAny() {
    if (!foundAny) {
      throw new InputException(
          name,
          looksLikeMaze
              ? "this is a maze alone; add --start R,C --events FILE --end T"
              : "found no problem; write JSON such as {\"maze\": [\"..\"], \"start\": [0, 0],"
                  + " \"events\": [[0, \"right\"]], \"end_time\": 1}, or paste \"Input: maze ="
                  + " ...\"");
    }
  }
}
