package org.tiltyard.compare.internal.run;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.math.StatsAccumulator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.cost.Series;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.profile.Profiler;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;

/**
 * Counts each solver on each workload, and profiles the user's own, in child processes that are
 * never timed. No count depends on the machine's load, so the solvers are counted side by side.
 */
final class CountRun {
  /** The most that one call may take. Each is about a second's work. */
  private static final long JAVA_LIMIT = 1_000_000_000L;

  private static final long PYTHON_LIMIT = 10_000_000;

  private static final int QUICK_HEADLINE_PROBLEMS = 2;
  private static final int MAX_WORKERS = 4;

  /** No more problems are generated for a workload once they have this much text. */
  private static final int MAX_CHARACTERS = 2_000_000;

  /** A call is followed by others only while the work stays within this share of the limit. */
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
    int most =
        plan.catalog().isRegular(workload)
            ? 1
            : plan.quick() && !workload.isInSweep() && !workload.isFile()
                ? QUICK_HEADLINE_PROBLEMS
                : Workload.COUNTED_PROBLEMS;
    for (Iterator<Question<?, ?>> rest = plan.questions(workload).iterator();
        first.size() < most
            && (workload.isFile() || characters < MAX_CHARACTERS)
            && rest.hasNext(); ) {
      first.add(rest.next());
      characters += first.get(first.size() - 1).json().length();
    }
    return first;
  }

  /**
   * Takes each headline workload alone, and the points of each sweep together.
   *
   * @param onStep is run after each solver's profile, and after each of its groups
   */
  void run(List<SolverIdentity> solvers, Collection<List<Workload>> groups, Runnable onStep) {
    Queue<Consumer<CallCounter>> waiting = new ConcurrentLinkedQueue<>();
    for (SolverIdentity solver : solvers) {
      waiting.add(
          counter -> {
            profile(solver, counter);
            onStep.run();
          });
      waiting.add(
          counter -> {
            for (List<Workload> group : groups) {
              count(solver, counter, group);
              onStep.run();
            }
          });
    }
    IntStream.range(0, Math.min(MAX_WORKERS, Runtime.getRuntime().availableProcessors()))
        .parallel()
        .forEach(
            worker -> {
              try (CallCounter counter = new CallCounter()) {
                Stream.generate(waiting::poll)
                    .takeWhile(Objects::nonNull)
                    .forEach(job -> job.accept(counter));
              }
            });
  }

  private void profile(SolverIdentity solver, CallCounter counter) {
    if (solver.isBuiltIn() || !Profiler.canProfile(solver) || !collector.hasPassed(solver)) {
      return;
    }
    // A profile is of generated mazes. Python needs one even so, to tell if its counts may rank.
    if (plan.experiment().isOfFilesAlone() && solver.isJava()) {
      return;
    }
    try {
      collector.add(
          new Profiler(solver, counter)
              .profile(plan.catalog().profilePlans(plan.seed(), plan.experiment().rules())));
    } catch (Fault fault) {
      String why = fault.explanation().lines().findFirst().orElse("");
      if (fault.verdict() == Verdict.WA) {
        collector.disqualify(solver, Verdict.WA, why);
      } else {
        collector.noteWhyUnprofiled(solver, why);
      }
    }
  }

  private void count(SolverIdentity solver, CallCounter counter, List<Workload> group) {
    long limit = solver.isJava() ? JAVA_LIMIT : PYTHON_LIMIT;
    Series curve = new Series();
    SweepCalls calls = new SweepCalls(group.get(0), plan.catalog().isRegular(group.get(0)));
    for (Workload point : group) {
      if (!solver.program().kind().isCounted() || !collector.hasPassed(solver)) {
        return;
      }
      if (curve.predict(point.size()) <= limit) {
        count(solver, counter, point, limit, calls)
            .ifPresent(cost -> curve.add(point.size(), cost));
      } else {
        collector.add(
            Results.Count.missing(
                point.title(),
                solver.name(),
                Results.NOT_RUN + "past the budget of " + Figures.exact(limit)));
      }
    }
    if (group.get(0).isInSweep()) {
      calls.growthOf(solver.name()).ifPresent(collector::add);
    }
  }

  /**
   * Returns infinity if the solver ran out of operations, time or room, and nothing if it declined
   * or was wrong.
   */
  private OptionalDouble count(
      SolverIdentity solver, CallCounter counter, Workload workload, long limit, SweepCalls calls) {
    List<Question<?, ?>> asked = questions.getUnchecked(workload);
    List<Counted> made = new ArrayList<>();
    StatsAccumulator operations = new StatsAccumulator();
    StatsAccumulator expanded = new StatsAccumulator();
    StatsAccumulator costRatio = new StatsAccumulator();
    String remark = "";
    Counted.Detail detail = workload.isInSweep() ? Counted.Detail.SITES : Counted.Detail.TOTAL;
    try {

      for (Question<?, ?> question : asked) {
        Counted counted = counter.count(solver, question.json(), limit, detail);
        SolverProcess process = counter.processes().of(solver.program());
        made.add(counted);
        costRatio.add(question.check(counted.answer(), process).requireRight().costRatio());
        operations.add((double) counted.operations());
        expanded.add((double) plan.catalog().expandedStates(process, question));
        remark = remark.isEmpty() ? counted.doubt().remark() : remark;
        // Where problems differ much, as outside a sweep, every solver must get the same ones.
        if (workload.isInSweep() && operations.sum() * SHARE_OF_LIMIT > limit) {
          break;
        }
      }
    } catch (Fault fault) {
      return recordFault(solver, workload, fault);
    }
    Optional<Counted> repeated =
        made.get(0).operations() * SHARE_OF_LIMIT <= limit
            ? withMemory(solver, counter, asked.get(0), limit)
            : Optional.empty();
    calls.add(workload, made, repeated);
    collector.add(
        new Results.Count(
            workload.title(),
            solver.name(),
            operations.mean(),
            expanded.mean(),
            costRatio.mean(),
            remark,
            repeated.map(CountRun::repeatOf).orElse(null)));
    return OptionalDouble.of(operations.mean());
  }

  /** Measuring memory is slow and takes room, so a failure here costs only that figure. */
  private static Optional<Counted> withMemory(
      SolverIdentity solver, CallCounter counter, Question<?, ?> question, long limit) {
    try {
      return Optional.of(counter.count(solver, question.json(), limit, Counted.Detail.MEMORY));
    } catch (Fault fault) {
      return Optional.empty();
    }
  }

  private static Results.Repeat repeatOf(Counted call) {
    Counted.Repeat again = call.repeat().orElseThrow();
    return new Results.Repeat(
        again.allocatedBytes(),
        again.peakBytes(),
        call.operations(),
        again.operations(),
        again.keepsState());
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
            declines ? Results.DECLINES : fault.explanation().lines().findFirst().orElse("")));
    return declines ? OptionalDouble.empty() : OptionalDouble.of(Double.POSITIVE_INFINITY);
  }
}
