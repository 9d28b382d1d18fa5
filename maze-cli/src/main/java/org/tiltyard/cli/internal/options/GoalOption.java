package org.tiltyard.cli.internal.options;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import picocli.CommandLine.Option;

/** The {@code --goal} option, which overrides the goals in a file. */
public final class GoalOption {
  @Option(
      names = "--goal",
      paramLabel = "R,C",
      description = "A cell to reach. Repeat it for any of several. Default: the file's.")
  private List<Cell> cells = new ArrayList<>();

  public boolean isGiven() {
    return !cells.isEmpty();
  }

  public List<Cell> over(MazeFile file) {
    return isGiven() ? cells : file.goals();
  }

  public Set<Cell> required(MazeFile file) {
    if (over(file).isEmpty()) {
      throw new InvalidProblemException("--goal R,C is missing, and the file marks no goal");
    }
    return ImmutableSet.copyOf(over(file));
  }
}
