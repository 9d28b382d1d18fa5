package org.tiltyard.runner.internal.language;

import com.google.common.base.Strings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.BuildProcess;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/**
 * The Python that runs solvers.
 *
 * @param program the interpreter itself, without any launcher in front of it, such as pyenv's
 * @param runtime the folders of the interpreter and of its modules
 */
public record PythonInterpreter(String program, List<Path> runtime) {
  private static final String WHERE =
      "import sys; print(sys.executable, *filter(None, sys.path), sep='\\n')";

  /** Another account may find another Python on the PATH. */
  private static final Map<Optional<String>, PythonInterpreter> BY_ACCOUNT =
      new ConcurrentHashMap<>();

  /** Returns the one in {@code TILTYARD_PYTHON}, or else the system's. */
  public static String name() {
    String chosen = System.getenv("TILTYARD_PYTHON");
    if (!Strings.isNullOrEmpty(chosen) || !Runtimes.IS_WINDOWS) {
      return Strings.isNullOrEmpty(chosen) ? "python3" : chosen;
    }
    // The python.exe that Windows ships only opens the Microsoft Store, so an installed one goes
    // first.
    return Stream.of("python", "py", "python3")
        .flatMap(name -> Runtimes.onPath(name).stream())
        .map(File::toString)
        .min(Comparator.comparing(path -> path.contains("WindowsApps")))
        .orElse("python");
  }

  /** Takes an empty folder to ask in, where a relative PYTHONPATH names nothing. */
  static PythonInterpreter find(Confinement confinement, Path folder) {
    if (!confinement.isEnforced() || Runtimes.IS_WINDOWS) {
      return new PythonInterpreter(name(), List.of());
    }
    return BY_ACCOUNT.computeIfAbsent(confinement.user(), account -> ask(confinement, folder));
  }

  private static PythonInterpreter ask(Confinement confinement, Path folder) {
    List<String> lines;
    try {
      lines =
          BuildProcess.run(
                  List.of(name(), "-c", WHERE),
                  folder,
                  List.of(),
                  ResourceLimits.USUAL.with(confinement.unenforced()))
              .lines()
              .filter(line -> line.startsWith("/"))
              .toList();
    } catch (IOException | Fault broken) {
      // The check of the machine explains what is wrong with such a Python.
      lines = List.of();
    }
    String program = lines.isEmpty() ? name() : lines.get(0);
    return new PythonInterpreter(
        program,
        Stream.concat(
                Runtimes.ofProgram(program).stream(),
                lines.stream().skip(1).map(Path::of).flatMap(PythonInterpreter::withLibraries))
            .toList());
  }

  /**
   * The standard library's folder lies in the one that holds the shared libraries that it loads.
   */
  private static Stream<Path> withLibraries(Path modules) {
    Path parent = modules.getParent();
    return Runtimes.installationAt(parent != null && parent.endsWith("lib") ? parent : modules);
  }
}
