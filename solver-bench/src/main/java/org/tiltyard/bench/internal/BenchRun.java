package org.tiltyard.bench.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.bench.internal.results.Estimate;
import org.tiltyard.bench.internal.results.Results;
import org.tiltyard.bench.internal.workloads.Tournament;
import org.tiltyard.bench.internal.workloads.Workload;
import org.tiltyard.runner.internal.Fault;

/**
 * Judges the solvers, and then times those that passed. One that fails later loses all its times.
 */
public final class BenchRun {
  private static final Duration HEADLINE_WATCHDOG = Duration.ofMinutes(3);

  /** Is told how far the run has come. */
  public interface Progress {
    void update(long done, long total);
  }

  private final Plan plan;
  private final Logbook log;
  private final Progress progress;
  private final Timekeeper timekeeper;
  private final List<Workload> workloads;
  private long done;
  private long total;

  public BenchRun(Plan plan, Logbook log, Progress progress) {
    this.plan = plan;
    this.log = log;
    this.progress = progress;
    timekeeper = new Timekeeper(plan, log);
    workloads = plan.workloads();
  }

  /**
   * Runs the comparison.
   *
   * @param sources Java solvers in any form that the judge takes
   * @param names the solvers to compare, or none for all
   */
  public void run(List<Path> sources, List<String> names) throws IOException {
    try (Admission admission = new Admission(plan)) {
      Map<Contestant, Results.Entrant> entrants = admission.admit(sources, names);
      entrants.values().forEach(log::enter);
      List<Contestant> field =
          entrants.keySet().stream().filter(each -> log.isInTheRunning(each.name())).toList();
      List<Workload> headline = workloads.stream().filter(each -> each.axis().isEmpty()).toList();
      long perSolver =
          workloads.stream()
              .mapToLong(
                  each ->
                      (long) each.modes().size()
                          * weightOf(each)
                          * (each.axis().isEmpty() ? plan.rounds() : 1))
              .sum();
      total = field.size() * (perSolver + 4L * plan.tournaments().size());
      // Rounds go through all the solvers in turn, so that a slow minute hits them alike.
      for (int round = 0; round < plan.rounds() && !field.isEmpty(); round++) {
        timeFloor();
        for (Workload workload : headline) {
          for (Contestant contestant : field) {
            timeHeadline(contestant, workload, headline.get(0), round);
          }
        }
      }
      sweep(field);
      playTournaments(field);
    }
    log.finish();
  }

  /** A headline figure starts a JVM of its own, and takes about three times as long. */
  private static int weightOf(Workload workload) {
    return workload.axis().isEmpty() ? 3 : 1;
  }

  private void timeFloor() throws IOException {
    try (WorkerProcess worker = new WorkerProcess(plan, Contestant.NONE)) {
      log.addFloor(worker.order(Order.FLOOR, Order.FLOOR, HEADLINE_WATCHDOG, Order.Timing.class));
    } catch (Fault fault) {
      throw new IOException("JMH cannot run: " + fault.explanation(), fault);
    }
  }

  /**
   * The first workload is always really measured. It tells whether the solver can afford the rest.
   */
  private void timeHeadline(Contestant contestant, Workload workload, Workload first, int round)
      throws IOException {
    Results soFar = log.results();
    double firstCall =
        soFar
            .time(first.title(), contestant.name(), "cold")
            .map(Estimate::value)
            .orElse(Double.POSITIVE_INFINITY);
    for (String mode : workload.modes()) {
      boolean isFirst = round == 0 && workload.title().equals(first.title());
      Optional<Results.Measurement> earlier = soFar.find(workload.title(), contestant.name(), mode);
      boolean settled =
          round > 0
              && earlier
                  .flatMap(Results.Measurement::time)
                  .map(time -> time.value() > plan.callBudgetMicros())
                  .orElse(true);
      boolean neverPrepares =
          mode.equals("prepared")
              && !isFirst
              && soFar.find(first.title(), contestant.name(), mode).isEmpty();
      if (!isFirst && workload.ranked() && firstCall > plan.callBudgetMicros() && !neverPrepares) {
        log.skip(
            workload.title(), contestant.name(), mode, "not run: too slow on " + first.title());
      } else if (!settled && !neverPrepares) {
        try (WorkerProcess worker = new WorkerProcess(plan, contestant)) {
          timekeeper.time(
              worker,
              contestant,
              workload,
              mode,
              isFirst ? HEADLINE_WATCHDOG : timekeeper.watchdog());
        }
      }
      advance(weightOf(workload));
    }
  }

  private void sweep(List<Contestant> field) throws IOException {
    Sweeper sweeper = new Sweeper(plan, log, () -> advance(1));
    List<String> shapes =
        workloads.stream()
            .filter(each -> !each.axis().isEmpty())
            .map(Workload::shape)
            .distinct()
            .toList();
    for (String shape : shapes) {
      for (Contestant contestant : field) {
        sweeper.sweep(contestant, shape, "cold");
        sweeper.sweep(contestant, shape, "prepared");
      }
    }
  }

  private void playTournaments(List<Contestant> field) throws IOException {
    List<Tournament> tournaments = plan.tournaments();
    for (Contestant contestant : field) {
      try (WorkerProcess worker = new WorkerProcess(plan, contestant)) {
        for (int next = 0;
            next < tournaments.size() && log.isInTheRunning(contestant.name());
            next++) {
          log.add(
              worker.order(
                  tournaments.get(next).title(),
                  Order.TOURNAMENT,
                  HEADLINE_WATCHDOG,
                  Results.Match.class));
          advance(4);
        }
      } catch (Fault fault) {
        log.enter(
            new Results.Entrant(
                contestant.name(), fault.verdict().name(), "tournament: " + fault.explanation()));
      }
    }
    tournaments.forEach(tournament -> log.add(tournament.bestPossible()));
  }

  private void advance(int steps) {
    done += steps;
    progress.update(done, total);
  }
}
