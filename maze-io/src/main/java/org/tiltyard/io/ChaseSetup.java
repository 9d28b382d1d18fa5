package org.tiltyard.io;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;

/** As much of a chase as a file says. A maze file may leave the cells and the difficulty open. */
public record ChaseSetup(
    Maze maze,
    Optional<Cell> pony,
    Optional<Cell> domokun,
    Optional<Cell> exit,
    OptionalInt difficulty,
    boolean safeStay) {
  /**
   * Reads the pony API's state or drawing, a saved game, or any maze, in which {@code P}, {@code D}
   * and {@code E} may mark the three cells. The caller closes the input.
   */
  public static ChaseSetup read(TextInput input) {
    return read(input, ReadOptions.NONE);
  }

  /** Reads a chase from a file whose format or legend may be known. */
  public static ChaseSetup read(TextInput input, ReadOptions options) {
    ReadOptions forChase = options.forProblem(Purpose.CHASE);
    boolean isObject = FormatDetection.beginsWithObject(input.source);
    return of(
        new MazeFileReader(
                input,
                isObject ? forChase.withFormat(Optional.of(MazeFormat.PONY_STATE)) : forChase)
            .first());
  }

  /** Returns what the file says of a chase. If it has several goals, none is the exit. */
  static ChaseSetup of(MazeFile file) {
    return new ChaseSetup(
        file.maze(),
        file.start(),
        file.domokun(),
        file.goals().size() == 1 ? Optional.of(file.goals().get(0)) : Optional.empty(),
        file.difficulty(),
        file.safeStay());
  }

  /**
   * Returns the problem just as the file gives it.
   *
   * @throws InvalidProblemException if it gives no valid one
   */
  public ChaseProblem toProblem() {
    Supplier<InvalidProblemException> unmarked =
        () -> new InvalidProblemException("a chase needs three cells; mark them P, D and E");
    return new ChaseProblem(
        maze,
        pony.orElseThrow(unmarked),
        domokun.orElseThrow(unmarked),
        exit.orElseThrow(unmarked),
        difficulty.orElse(0),
        safeStay);
  }
}
