package org.tiltyard.bench.internal;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.tiltyard.bench.internal.results.Estimate;
import org.tiltyard.bench.internal.results.Growth;
import org.tiltyard.bench.internal.results.Results;
import org.tiltyard.bench.internal.workloads.Tournament;
import org.tiltyard.bench.internal.workloads.Workload;
import org.tiltyard.io.internal.Figures;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;

/**
 * Judges the solvers, and then times those that passed. One that fails later loses all its times.
 */
public final class BenchRun {
  private static final Duration HEADLINE_WATCHDOG = Duration.ofMinutes(3);
  private static final int WATCHDOG_CALLS = 8;

  /** Is told how far the run has come. */
  public interface Progress {
    void update(long done, long total);
  }

  private final Plan plan;
  private final Logbook log;
  private final Progress progress;
  private final List<Workload> workloads;
  private long done;
  private long total;

  public BenchRun(Plan plan, Logbook log, Progress progress) {
    this.plan = plan;
    this.log = log;
    this.progress = progress;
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
                      (long) modesOf(each).size()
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
      for (String shape :
          workloads.stream()
              .filter(each -> !each.axis().isEmpty())
              .map(Workload::shape)
              .distinct()
              .toList()) {
        for (Contestant contestant : field) {
          sweep(contestant, shape, "cold");
          sweep(contestant, shape, "prepared");
        }
      }
      playTournaments(field);
    }
    log.finish();
  }

  private static List<String> modesOf(Workload workload) {
    return workload.hasPrepared() ? List.of("cold", "prepared") : List.of("cold");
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
    for (String mode : modesOf(workload)) {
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
          time(worker, contestant, workload, mode, isFirst ? HEADLINE_WATCHDOG : watchdog());
        }
      }
      advance(weightOf(workload));
    }
  }

  private void sweep(Contestant contestant, String shape, String mode) throws IOException {
    boolean applies =
        mode.equals("cold")
            || log.results().measurements().stream()
                .anyMatch(
                    each -> each.solver().equals(contestant.name()) && each.mode().equals(mode));
    Map<String, List<Growth.Point>> curves = new HashMap<>();
    Set<String> stopped = new HashSet<>();
    try (WorkerProcess worker = new WorkerProcess(plan, contestant)) {
      for (Workload workload : workloads) {
        if (workload.axis().isEmpty()
            || !workload.shape().equals(shape)
            || !modesOf(workload).contains(mode)) {
          continue;
        }
        List<Growth.Point> curve =
            curves.computeIfAbsent(workload.axis(), axis -> new ArrayList<>());
        // One point is no curve, so the second size is always tried.
        double predicted = curve.size() < 2 ? 0 : Growth.predict(curve, workload.size());
        if (stopped.contains(workload.axis()) || predicted > plan.callBudgetMicros()) {
          log.skip(
              workload.title(),
              contestant.name(),
              mode,
              predicted > plan.callBudgetMicros()
                  ? "not run: would take about " + Figures.duration(predicted / 1e6)
                  : "not run: a smaller size was too slow");
        } else if (applies) {
          if (isLeap(curve, workload.size(), predicted)) {
            worker.endJvm();
          }
          OptionalDouble time = time(worker, contestant, workload, mode, watchdog());
          time.ifPresent(micros -> curve.add(new Growth.Point(workload.size(), micros)));
          if (time.orElse(Double.POSITIVE_INFINITY) > plan.callBudgetMicros()) {
            stopped.add(workload.axis());
          }
        }
        advance(1);
      }
    }
  }

  /**
   * The JIT keeps the code that it made for the smaller sizes. Where a call grows by leaps, that
   * code can be several times slower than what a fresh JVM would make.
   */
  private static boolean isLeap(List<Growth.Point> curve, double size, double predicted) {
    if (curve.isEmpty()) {
      return false;
    }
    Growth.Point last = curve.get(curve.size() - 1);
    return size >= 100 * last.size() && predicted >= 2 * last.time();
  }

  private Duration watchdog() {
    return Duration.ofMillis((long) (WATCHDOG_CALLS * plan.callBudgetMicros() / 1e3));
  }

  @CanIgnoreReturnValue
  private OptionalDouble time(
      WorkerProcess worker, Contestant contestant, Workload workload, String mode, Duration limit)
      throws IOException {
    try {
      Order.Timing timing =
          log.isInTheRunning(contestant.name())
              ? worker.order(workload.title(), mode, limit, Order.Timing.class)
              : null;
      if (timing != null && !timing.micros().isEmpty()) {
        log.add(workload.title(), contestant.name(), mode, timing);
        return OptionalDouble.of(Estimate.of(timing.micros()).value());
      }
    } catch (Fault fault) {
      // Past the classic size a right solver may well run out of time or room.
      boolean beyondClassic = !workload.ranked() && fault.verdict() != Verdict.WA;
      if (fault.verdict() == Verdict.TLE || beyondClassic) {
        log.skip(
            workload.title(),
            contestant.name(),
            mode,
            fault.verdict() == Verdict.TLE
                ? "stopped after " + limit.toSeconds() + " s"
                : Ascii.truncate(fault.explanation(), 60, "..."));
      } else {
        log.enter(
            new Results.Entrant(
                contestant.name(),
                fault.verdict().name(),
                workload.title() + ", " + mode + ": " + fault.explanation()));
      }
    }
    return OptionalDouble.empty();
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
