package org.tiltyard.compare.internal.run;

import com.google.common.base.Ascii;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.math.StatsAccumulator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Growth;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;
import org.tiltyard.runner.internal.protocol.Expanded;

/**
 * Counts each solver's operations on each workload, in child processes that are never timed. No
 * count depends on the machine's load, so the solvers are counted side by side.
 */
final class CountRun {
  /** The most that one call may take. Each is about a second's work. */
  private static final long JAVA_LIMIT = 1_000_000_000L;

  private static final long PYTHON_LIMIT = 10_000_000;
  private static final Duration BACKSTOP = Duration.ofSeconds(20);

  /**
   * A figure is the mean over a workload's first problems: at most this many, with this much text
   * and work.
   */
  private static final int MAX_PROBLEMS = 8;

  private static final int QUICK_HEADLINE_PROBLEMS = 2;
  private static final int MAX_WORKERS = 4;
  private static final int MAX_CHARACTERS = 2_000_000;
  private static final int SHARE_OF_LIMIT = 10;

  private final BenchPlan plan;
  private final ResultsCollector collector;

  /** Every solver gets the same problems, and making them may take longer than solving them. */
  private final LoadingCache<Workload, List<Question<?, ?>>> questions;

  CountRun(BenchPlan plan, ResultsCollector collector) {
    this.plan = plan;
    this.collector = collector;
    questions =
        CacheBuilder.newBuilder().softValues().build(CacheLoader.from(this::firstQuestions));
  }

  private List<Question<?, ?>> firstQuestions(Workload workload) {
    List<Question<?, ?>> first = new ArrayList<>();
    long characters = 0;
    int most = plan.quick() && !workload.isInSweep() ? QUICK_HEADLINE_PROBLEMS : MAX_PROBLEMS;
    for (Iterator<Question<?, ?>> rest = plan.catalog().counted(workload, plan.seed()).iterator();
        first.size() < most && characters < MAX_CHARACTERS && rest.hasNext(); ) {
      first.add(rest.next());
      characters += first.get(first.size() - 1).json().length();
    }
    return first;
  }

  /** Takes each headline workload alone, and the points of each sweep together. */
  void run(List<SolverIdentity> solvers, Collection<List<Workload>> groups) {
    Queue<SolverIdentity> waiting =
        new ConcurrentLinkedQueue<>(
            solvers.stream().filter(solver -> solver.program().hosted()).toList());
    IntStream.range(0, Math.min(MAX_WORKERS, Runtime.getRuntime().availableProcessors()))
        .parallel()
        .forEach(
            worker -> {
              try (SolverProcesses processes =
                  new SolverProcesses(ResourceLimits.GENEROUS, SolverProcesses.Purpose.COUNTING)) {
                for (SolverIdentity solver = waiting.poll();
                    solver != null;
                    solver = waiting.poll()) {
                  count(solver, processes, groups);
                }
              }
            });
  }

  void count(SolverIdentity solver, SolverProcesses processes, Collection<List<Workload>> groups) {
    long limit = solver.program().kind() == Program.Kind.PYTHON ? PYTHON_LIMIT : JAVA_LIMIT;
    for (List<Workload> group : groups) {
      List<Growth.Point> curve = new ArrayList<>();
      for (Workload point : group) {
        if (!collector.hasPassed(solver)) {
          return;
        }
        double expected =
            curve.size() < 2
                ? curve.stream().mapToDouble(Growth.Point::cost).sum()
                : Growth.predict(curve, point.size());
        if (!(expected <= limit)) {
          collector.add(
              Results.Count.missing(
                  point.title(),
                  solver.name(),
                  "not run: past the budget of " + Figures.exact(limit)));
          continue;
        }
        count(solver, processes, point, limit)
            .ifPresent(cost -> curve.add(new Growth.Point(point.size(), cost)));
      }
    }
  }

  /**
   * Returns infinity if the solver ran out of operations, time or room, and nothing if it declined
   * or was wrong.
   */
  private OptionalDouble count(
      SolverIdentity solver, SolverProcesses processes, Workload workload, long limit) {
    StatsAccumulator operations = new StatsAccumulator();
    StatsAccumulator expanded = new StatsAccumulator();
    StatsAccumulator costRatio = new StatsAccumulator();
    String remark = "";
    try {

      for (Question<?, ?> question : questions.getUnchecked(workload)) {
        SolverProcess process = processes.beginCase(solver, BACKSTOP);
        Counted counted = process.count(question.json(), limit, Counted.Detail.TOTAL);
        costRatio.add(question.check(counted.answer(), process).requireRight().costRatio());
        operations.add((double) counted.operations());
        if (plan.problem() == ProblemKind.ROUTE) {
          expanded.add(Expanded.ask(process, question.json()).count());
        }
        remark = remark.isEmpty() ? counted.doubt().remark() : remark;
        // Where problems differ much, as outside a sweep, every solver must get the same ones.
        if (workload.isInSweep() && operations.sum() * SHARE_OF_LIMIT > limit) {
          break;
        }
      }
    } catch (Fault fault) {
      return recordFault(solver, workload, fault);
    }
    collector.add(
        new Results.Count(
            workload.title(),
            solver.name(),
            operations.mean(),
            expanded.count() == 0 ? 0 : expanded.mean(),
            costRatio.mean(),
            remark));
    return OptionalDouble.of(operations.mean());
  }

  private OptionalDouble recordFault(SolverIdentity solver, Workload workload, Fault fault) {
    if (fault.verdict() == Verdict.WA) {
      collector.disqualify(solver, Verdict.WA, workload.title() + ": " + fault.explanation());
      return OptionalDouble.empty();
    }
    boolean declines = fault.verdict() == Verdict.NA;
    collector.add(
        Results.Count.missing(
            workload.title(),
            solver.name(),
            declines ? Results.DECLINES : Ascii.truncate(fault.explanation(), 60, "...")));
    return declines ? OptionalDouble.empty() : OptionalDouble.of(Double.POSITIVE_INFINITY);
  }
}
