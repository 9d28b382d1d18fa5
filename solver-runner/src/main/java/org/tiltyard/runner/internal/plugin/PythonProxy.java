package org.tiltyard.runner.internal.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;

/**
 * A Java solver that passes each call on to a Python one. {@link java.util.ServiceLoader} gives a
 * class no arguments, so each plug-in folder gets its own copy of the class, and a file that says
 * what to run.
 */
public abstract class PythonProxy implements Solver {
  private static final String SETTINGS = "python-solver.txt";
  private static final Duration LIMIT = Duration.ofSeconds(30);

  private final SolverProcess.Entry entry;
  private final SolverProcess process;

  /** A question for the Python process. */
  public interface Question<T> {
    T ask(SolverProcess process) throws Fault;
  }

  protected PythonProxy(ProblemKind<?> problem) throws IOException {
    List<String> lines =
        Resources.readLines(
            requireNonNull(getClass().getClassLoader().getResource(SETTINGS)), UTF_8);
    List<String> command = lines.subList(2, lines.size());
    entry = new SolverProcess.Entry(problem, lines.get(0));
    process =
        new SolverProcess(
            new Program(
                Program.Kind.PYTHON,
                command,
                command,
                Path.of(lines.get(1)),
                Optional.empty(),
                List.of(),
                List.of()),
            Plugins.LIMITS);
  }

  static Path writePlugin(Path folder, Program program, SolverProcess.Entry entry)
      throws IOException {
    Class<?> proxy =
        entry.problem() == ProblemKind.TILT ? PythonTiltSolver.class : PythonPlanner.class;
    String classFile = proxy.getName().replace('.', '/') + ".class";
    WholeFiles.write(
        folder.resolve(classFile),
        out -> Resources.copy(Resources.getResource(proxy, "/" + classFile), out));
    WholeFiles.write(
        folder.resolve("META-INF/services").resolve(entry.problem().solverType().getName()),
        proxy.getName());
    WholeFiles.write(
        folder.resolve(SETTINGS),
        entry.name() + "\n" + program.folder() + "\n" + String.join("\n", program.command()));
    return folder;
  }

  @Override
  public final String name() {
    return entry.name();
  }

  @Override
  public final String description() {
    return "in Python, in a process of its own";
  }

  protected final synchronized <T> T ask(Question<T> question) {
    try {
      if (process.needsRestart()) {
        process.use(entry);
      }
      process.beginCase(LIMIT);
      return question.ask(process);
    } catch (Fault fault) {
      throw new IllegalStateException("in Python, " + fault.explanation());
    } finally {
      process.printed().lines().forEach(System.err::println);
    }
  }
}
