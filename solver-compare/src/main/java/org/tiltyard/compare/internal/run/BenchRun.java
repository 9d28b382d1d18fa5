package org.tiltyard.compare.internal.run;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.timing.Trial;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.process.SolverIdentity;

/**
 * Judges the solvers, and then counts and times those that passed. One that fails later loses all
 * its figures.
 */
public final class BenchRun implements AutoCloseable {
  /** A headline figure takes about as long as this many points of a sweep. */
  private static final int HEADLINE_WEIGHT = 3;

  /** A piece of the run, and its share of the progress bar. */
  private record Step(int weight, Runnable work) {}

  private final BenchPlan plan;
  private final ResultsCollector collector;
  private final SolverCatalog catalog;
  private final EntryCheck check;
  private List<SolverIdentity> solvers = List.of();
  private boolean areNamed;

  public BenchRun(BenchPlan plan, ResultsCollector collector) {
    this.plan = plan;
    this.collector = collector;
    catalog = new SolverCatalog(ResourceLimits.GENEROUS, plan.problem());
    check = new EntryCheck(plan, catalog, collector);
  }

  /**
   * Builds the solvers and refuses a wrong name, so that no one waits for the machine in vain.
   *
   * @param solutions solvers in any form that the judge takes; a solution is compared whole unless
   *     some of its solvers are named
   * @param plugins more solvers to choose from, as the built-in ones are
   * @param commands programs that speak the line protocol, which are always compared
   * @param names the only other solvers to compare, or none for all
   */
  public void enter(
      List<Path> solutions, List<Path> plugins, List<String> commands, List<String> names)
      throws IOException {
    solvers = check.find(solutions, plugins, commands, names);
    areNamed = !names.isEmpty();
  }

  /** Compares the solvers that were entered, and reports the steps done and their total. */
  public void run(BiConsumer<Long, Long> progress) throws IOException {
    List<Step> timing = plan.experiment().countsOnly() ? List.of() : timingSteps();
    long countSteps = plan.catalog().isCounted() ? groups().size() + 1 : 0;
    long total = solvers.size() * (1 + countSteps) + timing.stream().mapToLong(Step::weight).sum();
    AtomicLong done = new AtomicLong();
    IntConsumer advance = steps -> progress.accept(done.addAndGet(steps), total);
    advance.accept(0);
    for (SolverIdentity solver : solvers) {
      check.judge(solver);
      advance.accept(1);
    }
    if (plan.catalog().isCounted()) {
      new CountRun(plan, collector).run(solvers, groups(), () -> advance.accept(1));
    }
    for (Step step : timing) {
      if (solvers.stream().anyMatch(collector::hasPassed)) {
        step.work().run();
      }
      advance.accept(step.weight());
    }
    if (!plan.experiment().isOfFilesAlone()) {
      plan.catalog().bestPossible(plan.quick(), plan.seed()).forEach(collector::add);
    }
    collector.finish();
  }

  @Override
  public void close() throws IOException {
    catalog.close();
  }

  /** The solvers take turns on each workload, so that a slow minute hits them alike. */
  private List<Step> timingSteps() {
    TimedRun timed = new TimedRun(plan, collector);
    List<Step> steps = new ArrayList<>();

    steps.add(new Step(HEADLINE_WEIGHT, timed::floor));
    for (List<Workload> counted : groups()) {
      List<Workload> group = counted.stream().filter(point -> !point.methods().isEmpty()).toList();
      Workload first = group.get(0);
      for (String method : first.methods()) {
        for (SolverIdentity solver : solvers) {
          if (!areNamed
              && solver.isBuiltIn()
              && !plan.catalog().isTimedUnasked(solver.name(), first, plan.quick())) {
            continue;
          }
          List<Trial> trials = Lists.transform(group, point -> new Trial(solver, point, method));
          steps.add(
              first.isInSweep()
                  ? new Step(group.size(), () -> timed.sweep(trials))
                  : new Step(HEADLINE_WEIGHT, () -> timed.headline(trials.get(0))));
        }
      }
    }
    solvers.forEach(solver -> steps.add(new Step(1, () -> play(solver))));
    return steps;
  }

  /** Returns each headline workload alone, and the points of each sweep together. */
  private Collection<List<Workload>> groups() {
    return plan.workloads().stream()
        .collect(
            Collectors.groupingBy(
                each ->
                    each.isInSweep() ? List.of(each.shape(), each.axis()) : List.of(each.name()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  private void play(SolverIdentity solver) {
    try {
      if (collector.hasPassed(solver) && !plan.experiment().isOfFilesAlone()) {
        plan.catalog().play(solver, plan.quick(), plan.seed()).forEach(collector::add);
      }
    } catch (Fault fault) {
      collector.disqualify(solver, fault.verdict(), "tournament: " + fault.explanation());
    }
  }
}
