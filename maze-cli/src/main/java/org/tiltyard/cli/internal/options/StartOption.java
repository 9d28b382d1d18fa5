package org.tiltyard.cli.internal.options;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import picocli.CommandLine.Option;

/** The {@code --start} option, which overrides the start in a file. */
public final class StartOption {
  @Option(
      names = "--start",
      paramLabel = "R,C",
      description = "The ball's row and column, from 0. Default: the file's.")
  private @Nullable Cell cell;

  public boolean isGiven() {
    return cell != null;
  }

  public Optional<Cell> over(MazeFile file) {
    return Optional.ofNullable(cell).or(file::start);
  }

  public void refuseBesideBalls() {
    if (isGiven()) {
      throw new InvalidProblemException("there are both a start and balls; leave out --start");
    }
  }

  public Cell required(MazeFile file) {
    return over(file)
        .orElseThrow(
            () ->
                new InvalidProblemException("--start R,C is missing, and the file marks no start"));
  }
}
