package org.tiltyard.cli.internal.options;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.app.internal.SolverFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.plugin.Counters;
import org.tiltyard.runner.internal.process.Program;
import picocli.CommandLine.Option;

/** The {@code --count} option, and the counting that it asks for. */
public final class CountOption implements AutoCloseable {
  @Option(
      names = "--count",
      description =
          "Also count each solver's operations: bytecode instructions, or lines of Python.")
  private boolean isOn;

  private final Set<String> said = new HashSet<>();
  private @Nullable Counters counters;

  public boolean isOn() {
    return isOn;
  }

  /** Counts one call. What a reader must know about the number is said once. */
  public long of(
      Terminal terminal,
      PluginOptions plugins,
      ProblemKind<?> kind,
      Discovered<?> solver,
      String problem) {
    try {
      if (counters == null) {
        counters = new Counters(plugins.built(terminal));
      }
      Counted counted = Call.counted(counters, kind, solver, problem);
      if (counters.kindOf(solver) == Program.Kind.PYTHON) {
        note(
            terminal,
            solver.name()
                + " is counted in lines of Python, without the work inside built-ins; that cannot"
                + " be compared with a count in Java");
      }
      if (counted.doubt() != Counted.Doubt.NONE) {
        note(terminal, solver.name() + " " + counted.doubt().remark());
      }
      return counted.operations();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void note(Terminal terminal, String text) {
    if (said.add(text)) {
      terminal.tell("tiltyard: note: " + text);
    }
  }

  @Override
  public void close() {
    if (counters != null) {
      counters.close();
    }
  }

  /**
   * A class that catches a fault loads it, and a command that counts nothing should load no runner.
   */
  private static final class Call {
    private Call() {}

    static Counted counted(
        Counters counters, ProblemKind<?> kind, Discovered<?> solver, String problem) {
      try {
        return counters.count(kind, solver, problem);
      } catch (Fault fault) {
        throw new SolverFailure(
            solver.name() + " could not be counted: " + fault.explanation(), null);
      }
    }
  }
}
