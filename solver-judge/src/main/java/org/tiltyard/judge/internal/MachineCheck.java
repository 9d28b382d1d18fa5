package org.tiltyard.judge.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.CommandPrograms;
import org.tiltyard.runner.internal.language.Commands;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.language.PythonInterpreter;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.BuildProcess;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.process.ConfinementProbe;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;
import org.tiltyard.runner.internal.sandbox.Runtimes;
import org.tiltyard.runner.internal.starter.Starter;
import org.tiltyard.runner.internal.submission.Workspace;

/** Shows that this machine can run a language, by passing a right solver of our own in it. */
public record MachineCheck(ResourceLimits limits) {
  /**
   * Tries the assignment's commands if it has any, and otherwise each language.
   *
   * @throws MachineFault if the machine fails
   */
  public void verify(Optional<Commands> commands, Collection<Language> languages)
      throws IOException {
    if (commands.isPresent()) {
      verify(commands.get().firstProgram());
      verifyStartsConfined(commands.get().firstProgram());
      verifyStartsConfined(new Commands("", commands.get().run()).firstProgram());
      return;
    }
    for (Language language : languages) {
      pass(language, Optional.empty());
    }
  }

  /** A program with a path may be one that the submission brings or builds. */
  private void verify(String program) throws IOException {
    if (program.matches("[\\w.+-]+")
        && !program.matches("cd|exec|set|if|for|export|true")
        && Runtimes.onPath(program).isEmpty()) {
      throw new MachineFault(
          "the assignment's command needs " + program + "; install it, and put it on the PATH");
    }
    if (program.contains("++")) {
      pass(
          Language.CPP,
          Optional.of(new Commands(program + " -std=c++17 -o solver solution.cpp", "./solver")));
    } else if (program.matches("python[\\d.]*|py")) {
      pass(Language.PYTHON, Optional.of(new Commands(program + " solution.py", "")));
    }
  }

  /** We have no solver in most languages, but a runtime that confinement breaks fails even this. */
  private void verifyStartsConfined(String program) throws IOException {
    if (!limits.confinement().isEnforced() || program.startsWith(".")) {
      return;
    }
    Optional<Fault> fault = askForVersion(program, limits);
    if (fault.isPresent()
        && askForVersion(program, limits.with(limits.confinement().unenforced())).isEmpty()) {
      throw new MachineFault(
          program
              + " does not start when it is confined: "
              + fault.get().explanation()
              + "\n"
              + ConfinementProbe.ADVICE);
    }
  }

  private static Optional<Fault> askForVersion(String program, ResourceLimits limits)
      throws IOException {
    Path folder = CleanUp.newFolder();
    try {
      BuildProcess.run(
          CommandPrograms.inShell(program + " --version"),
          folder,
          Runtimes.ofCommand(program),
          limits);
      return Optional.empty();
    } catch (Fault fault) {
      return Optional.of(fault);
    } finally {
      CleanUp.delete(folder);
    }
  }

  private void pass(Language language, Optional<Commands> commands) throws IOException {
    Path folder = CleanUp.newFolder();
    String printed = "";
    try (Workspace workspace = new Workspace(limits)) {
      Path source = Starter.writeFinished(folder, language);
      Program program = workspace.build(List.of(source), Starter.FINISHED, commands);
      if (commands.filter(given -> given.run().isEmpty()).isPresent()) {
        return;
      }
      try (SolverProcess process =
          new SolverProcesses(limits, SolverProcesses.Purpose.ANSWERING).of(program)) {
        try {
          Question<?, ?> question = ProblemType.of(Starter.FINISHED).orElseThrow().tinyQuestion();
          process.use(process.discover().get(0));
          process.beginCase(Duration.ofMinutes(1));
          question.check(process.solve(question.json()), process).requireRight();
          process.endCase();
        } finally {
          printed = process.printed();
        }
      }
    } catch (Fault fault) {
      throw new MachineFault(
          ("a right "
                      + language.title()
                      + " solver fails here: "
                      + fault.explanation()
                      + "\n"
                      + printed)
                  .strip()
              + "\n"
              + advice(language)
              + (limits.confinement().isEnforced() ? "\n" + ConfinementProbe.ADVICE : ""));
    } finally {
      CleanUp.delete(folder);
    }
  }

  private static String advice(Language language) {
    return switch (language) {
      case JAVA -> "Check that " + CleanUp.java() + " starts with the memory limit.";
      case PYTHON ->
          "Check that "
              + PythonInterpreter.name()
              + " is Python 3.9 or newer, or name one in TILTYARD_PYTHON.";
      case CPP -> "Check that the compiler takes C++17, or name one in CXX.";
      case JAVASCRIPT -> "Check that node is on the PATH, and is Node 12 or newer.";
    };
  }
}
