package org.tiltyard.compare.internal.experiment;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.WorkloadFile;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Referees;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;

/**
 * What to run.
 *
 * <p>A size is not started if the last two points predict a call of over 5 s, or 1.5 s in a quick
 * run. The watchdog ends a fork at eight times that, in processor time. A solver's first workload
 * may take three minutes.
 *
 * @param workloads the user's files or the headline first, and each sweep by rising size
 * @param unread what is wrong with each file that is left out
 * @param notes how the other files were read, where they could have been read otherwise
 * @param callBudget a call that is expected to take longer is not started
 * @param forkLimit the processor time after which the watchdog ends a fork
 */
public record BenchPlan(
    WorkloadCatalog catalog,
    Experiment experiment,
    long seed,
    List<Workload> workloads,
    List<String> unread,
    List<String> notes,
    Duration callBudget,
    Duration forkLimit,
    Profilers profilers) {
  /** A fork makes about four calls of the longest kind, so this leaves it twice their time. */
  private static final int CALLS_PER_FORK = 8;

  public static BenchPlan of(
      ProblemKind<?> problem, Experiment experiment, long seed, Profilers profilers) {
    WorkloadCatalog catalog = WorkloadCatalog.of(problem);
    experiment.check(catalog);
    ProblemFiles files = ProblemFiles.read(catalog, experiment.files());
    List<Workload> generated =
        experiment.isOfFilesAlone() ? List.of() : catalog.workloads(experiment);
    Duration callBudget = Duration.ofMillis(experiment.quick() ? 1500 : 5000);
    return new BenchPlan(
        catalog,
        experiment,
        seed,
        ImmutableList.copyOf(Iterables.concat(files.workloads(), generated)),
        files.unread(),
        files.notes(),
        callBudget,
        callBudget.multipliedBy(CALLS_PER_FORK),
        profilers);
  }

  /** Under its limits only a solver that hangs runs out of time, however busy the machine is. */
  public Judge entryJudge() {
    return new Judge(
            Referees.of(problem(), seed, List.of()), catalog.entryGroups(), ResourceLimits.GENEROUS)
        .allowingInexact()
        .stoppingAtTimeOut();
  }

  public boolean quick() {
    return experiment.quick();
  }

  public ProblemKind<?> problem() {
    return catalog.kind();
  }

  /** Returns a workload's problems, or none if only JMH can run them. */
  public Iterable<Question<?, ?>> questions(Workload workload) {
    Optional<Path> file = WorkloadFile.pathIn(workload.name());
    return file.isPresent() && catalog.isCounted()
        ? ProblemFiles.questionsIn(file.get(), ProblemType.of(problem()).orElseThrow())
        : catalog.questions(workload.name(), seed);
  }

  public List<Question<?, ?>> firstQuestions(Workload workload, int most) {
    return ImmutableList.copyOf(Iterables.limit(questions(workload), most));
  }

  public boolean isPastBudget(double callMicros) {
    return callMicros * 1e3 > callBudget.toNanos();
  }
}
