package org.tiltyard.runner.internal.tilt;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;

/**
 * Tries a tilt solver on a few times that the model allows and the classic problem does not. They
 * change no verdict, but a solver that is wrong on them should not be called right without a word.
 */
final class HugeTimes {
  /** These are just too much for an int, an unsigned int and a double, and then the largest. */
  private static final List<Long> TIMES =
      List.of(1L << 31, (1L << 32) + 1, (1L << 53) + 1, Limits.MAX_TIME - 2);

  /** A solver that steps every second loses this much time once, and is asked nothing more. */
  private static final Duration LIMIT = Duration.ofMillis(300);

  private HugeTimes() {}

  /** Returns a sentence on the first wrong case. Declining a case or being slow is not wrong. */
  static Optional<String> noteOn(String name, SolverIdentity solver, ResourceLimits limits) {
    // A process of its own has seen no private case that its answers could tell of.
    try (SolverProcesses processes =
        new SolverProcesses(
            new ResourceLimits(1, limits.megabytes(), limits.confinement()),
            SolverProcesses.Purpose.ANSWERING)) {
      for (long time : TIMES) {
        Question<TiltProblem, Cell> question = TiltType.INSTANCE.question(rollFor(time));
        try {
          SolverProcess process = processes.beginCase(solver, LIMIT);
          question.check(process.solve(question.json()), process).requireRight();
        } catch (Fault fault) {
          String cause = fault.explanation().lines().findFirst().orElse("");
          return fault.verdict() == Verdict.WA || fault.verdict() == Verdict.RTE
              ? Optional.of(
                  "%s goes wrong beyond the classic 10^9 s, which changes no verdict. After a tilt of %s s, %s. The case is %s"
                      .formatted(name, time, cause, question.json()))
              : Optional.empty();
        }
      }
    }
    return Optional.empty();
  }

  /** The first tilt has a huge duration, and the second a short one between two huge times. */
  private static TiltProblem rollFor(long time) {
    Timeline tilts = Timeline.builder().at(0, Tilt.RIGHT).at(time, Tilt.DOWN).build();
    return new TiltProblem(Maze.of("...", "...", "...", "..."), new Cell(0, 0), tilts, time + 1);
  }
}
