package org.tiltyard.compare.internal.timing;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverIdentity;

/**
 * Times two solvers in rounds. Each round has a new process for each, since one process's compiled
 * code and memory layout are luck that no number of calls averages out.
 *
 * <p>The two processes warm up together, and then take turns of 3 ms or more.
 */
public final class PairedTimer {
  private static final Duration FORK_LIMIT = Duration.ofSeconds(60);
  private static final int MAX_PROBLEMS = 32;

  /** Each solver is measured for about this long in a round, in at most that many turns. */
  private static final int ROUND_MILLIS = 300;

  private static final int MAX_TURNS = 48;
  private static final int WARM_UP_MILLIS = 510;

  /** The microseconds of a call of each solver, in one turn. */
  public record Round(double first, double second) {
    public double ratio() {
      return second / first;
    }
  }

  private final List<SolverIdentity> pair;
  private final Workload workload;
  private final List<Question<?, ?>> questions;
  private final Effort effort;
  private final JmhRunner jmh;

  /** Takes a rough guess at the slower solver's call, which only sets the length of a turn. */
  public PairedTimer(
      BenchPlan plan, Workload workload, List<SolverIdentity> pair, double callMillis) {
    this.pair = pair;
    this.workload = workload;
    questions = plan.firstQuestions(workload, MAX_PROBLEMS);

    effort = effortFor(callMillis, plan.catalog().areAlike(workload) ? 0 : questions.size());
    jmh = new JmhRunner(plan);
  }

  /** Takes the number of problems that each turn must see, because they differ in cost. */
  private static Effort effortFor(double callMillis, int problemsInTurn) {
    if (callMillis > ROUND_MILLIS) {
      // A fast rival still needs its whole warm-up, and its only turn must be long.
      return new Effort(1, 1, WARM_UP_MILLIS, 1, ROUND_MILLIS);
    }
    // A machine changes its pace within tens of milliseconds, so a turn is short.
    int turnMillis = (int) Doubles.constrainToRange(callMillis * problemsInTurn, 3, 100);
    int turns =
        (int)
            Doubles.constrainToRange(ROUND_MILLIS / Math.max(turnMillis, callMillis), 1, MAX_TURNS);
    return new Effort(1, 3, WARM_UP_MILLIS / 3, turns, turnMillis);
  }

  /** Returns the turn with the median ratio, so a turn that was interrupted does not count. */
  public Round next() throws Fault, IOException {
    // A coin says which starts first, so that any advantage in that is noise and no bias.
    int first = ThreadLocalRandom.current().nextInt(2);
    List<SolverIdentity> order = first == 0 ? pair : Lists.reverse(pair);
    List<List<Double>> times =
        pair.stream().allMatch(SolverIdentity::isJava)
            ? jmh.timeInTurns(order, workload, effort, FORK_LIMIT)
            : timeOutsideJmh(order);

    List<Round> turns =
        Streams.zip(times.get(first).stream(), times.get(1 - first).stream(), Round::new)
            .sorted(Comparator.comparingDouble(Round::ratio))
            .toList();
    Round below = turns.get((turns.size() - 1) / 2);
    Round above = turns.get(turns.size() / 2);
    return new Round(Math.sqrt(below.first * above.first), Math.sqrt(below.second * above.second));
  }

  /** Here a turn is one call of each solver on the same problem. */
  private List<List<Double>> timeOutsideJmh(List<SolverIdentity> order) throws Fault {
    List<List<Double>> times = List.of(new ArrayList<>(), new ArrayList<>());
    try (ProcessTimer first = new ProcessTimer(order.get(0), FORK_LIMIT);
        ProcessTimer second = new ProcessTimer(order.get(1), FORK_LIMIT)) {
      Stopwatch watch = Stopwatch.createUnstarted();
      // The first turn only warms up.
      for (int turn = -1; turn < 1 || watch.elapsed().toMillis() < 3 * ROUND_MILLIS; turn++) {
        Question<?, ?> question = questions.get(Math.floorMod(turn, questions.size()));
        for (int side : turn % 2 == 0 ? List.of(0, 1) : List.of(1, 0)) {
          times.get(side).add((side == 0 ? first : second).call(question));
        }
        if (turn < 0) {
          times.forEach(List::clear);
          watch.start();
        }
      }
    }
    return times;
  }
}
