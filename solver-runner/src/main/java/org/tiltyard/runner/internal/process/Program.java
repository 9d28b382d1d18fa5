package org.tiltyard.runner.internal.process;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.api.ProblemKind;

/**
 * How to start the process that holds some solvers.
 *
 * @param folder the files that each of its processes finds in a fresh working folder
 * @param firstQuestion for a plain program; none for our hosts, which speak {@link HostMessages}
 * @param plugin the jar or class folder of a user's Java solvers
 * @param readable what a submission needs to read when it is confined. The list is empty for the
 *     user's own programs, which are never confined.
 */
public record Program(
    Kind kind,
    List<String> command,
    Optional<Path> folder,
    Optional<FirstQuestion> firstQuestion,
    Optional<Path> plugin,
    List<Path> readable) {
  /** What runs the solver. Counts of two kinds cannot be compared. */
  public enum Kind {
    JAVA(1),
    PYTHON(2),
    CPP(1),
    JAVASCRIPT(1),
    PLAIN(1);

    /** How much more time it gets. */
    final int slowness;

    Kind(int slowness) {
      this.slowness = slowness;
    }

    public boolean isCounted() {
      return this == JAVA || this == PYTHON;
    }

    @Override
    public String toString() {
      return Ascii.toLowerCase(name());
    }
  }

  /**
   * A plain program cannot say that it is ready, so it is asked this tiny problem first.
   *
   * @param flawIn why a line is no answer to it, which a wrong answer still is
   */
  public record FirstQuestion(
      ProblemKind<?> problem,
      String line,
      Function<String, Optional<String>> flawIn,
      String solverName) {}

  /** Returns a command that speaks {@link HostMessages}. */
  public static Program ofHost(Kind kind, List<String> command, Optional<Path> folder) {
    return new Program(kind, command, folder, Optional.empty(), Optional.empty(), List.of());
  }

  public boolean hosted() {
    return firstQuestion.isEmpty();
  }

  /** Returns whether it is the user's own command, which runs in the user's working folder. */
  boolean runsInPlace() {
    return kind == Kind.PLAIN && folder.isEmpty();
  }

  /** Returns this program as a submission that needs to read those paths. */
  public Program confinedTo(Iterable<Path> paths) {
    return new Program(kind, command, folder, firstQuestion, plugin, ImmutableList.copyOf(paths));
  }
}
