package org.tiltyard.runner.internal.process;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;

/**
 * A command that answers problems.
 *
 * @param countingCommand the one that can also count operations, or none
 * @param firstQuestion for a plain program; none for our hosts, which speak {@link HostMessages}
 * @param plugins the jars or class folders of a Java submission
 * @param readable what a submission needs to read. Each of its processes is confined, and works in
 *     a fresh copy of the folder. The list is empty for the user's own command, which runs as it
 *     is.
 */
public record Program(
    Kind kind,
    List<String> command,
    List<String> countingCommand,
    Path folder,
    Optional<FirstQuestion> firstQuestion,
    List<Path> plugins,
    List<Path> readable) {

  /** What runs the solver. Counts of two kinds cannot be compared. */
  public enum Kind {
    JAVA(1),
    PYTHON(2),
    PLAIN(1);

    /** How much more time it gets. */
    final int slowness;

    Kind(int slowness) {
      this.slowness = slowness;
    }

    @Override
    public String toString() {
      return Ascii.toLowerCase(name());
    }
  }

  /** A plain program cannot say that it is ready, so it is asked this tiny problem first. */
  public record FirstQuestion(ProblemKind<?> problem, String line, String solverName) {}

  /** Returns a command that speaks {@link HostMessages}, and does not count. */
  public static Program ofHost(List<String> command, Path folder) {
    return new Program(
        Kind.JAVA, command, List.of(), folder, Optional.empty(), List.of(), List.of());
  }

  public boolean hosted() {
    return firstQuestion.isEmpty();
  }

  public boolean canCount() {
    return !countingCommand.isEmpty();
  }

  /**
   * Returns this Java program as it is run for timing. Its calls wait for the JIT compiler, which
   * would otherwise still be at work when the time is taken.
   */
  public Program timing() {
    List<String> waiting = new ArrayList<>(command);
    waiting.add(1, "-Xbatch");
    return new Program(kind, waiting, countingCommand, folder, firstQuestion, plugins, readable);
  }

  /** Returns this program as it is run for counting. */
  public Program counting() {
    return new Program(
        kind, countingCommand, countingCommand, folder, firstQuestion, plugins, readable);
  }

  /** Returns this program as a submission that needs to read those paths. */
  public Program confinedTo(Iterable<Path> paths) {
    return new Program(
        kind,
        command,
        countingCommand,
        folder,
        firstQuestion,
        plugins,
        ImmutableList.copyOf(paths));
  }
}
