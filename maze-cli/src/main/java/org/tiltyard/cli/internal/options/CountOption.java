package org.tiltyard.cli.internal.options;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.app.internal.SolverFailure;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.process.SolverIdentity;
import picocli.CommandLine.Option;

/** The {@code --count} option, and the counting that it asks for. */
public final class CountOption implements AutoCloseable {
  @Option(
      names = "--count",
      description =
          "Also count each solver's memory and operations: bytecode instructions, or lines of"
              + " Python.")
  private boolean isOn;

  private final Set<String> said = new HashSet<>();
  private @Nullable CallCounter counter;

  public boolean isOn() {
    return isOn;
  }

  /** Counts one call. What a reader must know about the number is said once. */
  public CallCost of(
      Terminal terminal,
      PluginOptions plugins,
      ProblemKind<?> kind,
      Discovered<?> solver,
      String problem) {
    if (counter == null) {
      counter = new CallCounter(ResourceLimits.GENEROUS, Duration.ofMinutes(1));
    }
    SolverIdentity identity =
        plugins.loaded(terminal, kind).find(kind, solver.name()).orElseThrow();
    if (!identity.program().kind().isCounted()) {
      throw CommandFailure.badInput(
          solver.name() + " cannot be counted, since only Java and Python can; leave out --count");
    }
    Counted counted = Call.counted(counter, identity, problem);
    if (!identity.isJava()) {
      note(
          terminal,
          solver.name()
              + " is counted in lines of Python, without the work inside built-ins; that cannot"
              + " be compared with a count in Java");
    }
    if (counted.doubt() != Counted.Doubt.NONE) {
      note(terminal, solver.name() + " " + counted.doubt().remark());
    }
    Counted.Repeat repeat = counted.repeat().orElseThrow();
    return new CallCost(
        counted.operations(),
        repeat.allocatedBytes(),
        repeat.peakBytes(),
        counted.callDepth(),
        repeat.keepsState(),
        repeat.operations());
  }

  private void note(Terminal terminal, String text) {
    if (said.add(text)) {
      terminal.tell("tiltyard: note: " + text);
    }
  }

  @Override
  public void close() {
    if (counter != null) {
      counter.close();
    }
  }

  /**
   * A class that catches a fault loads it, and a command that counts nothing should load no runner.
   */
  private static final class Call {
    private Call() {}

    static Counted counted(CallCounter counter, SolverIdentity solver, String problem) {
      try {
        return counter.count(solver, problem, Long.MAX_VALUE, Counted.Detail.MEMORY);
      } catch (Fault fault) {
        throw new SolverFailure(
            solver.name() + " could not be counted: " + fault.explanation(), null);
      }
    }
  }
}
