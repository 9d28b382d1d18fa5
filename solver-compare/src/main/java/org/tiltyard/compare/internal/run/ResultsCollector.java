package org.tiltyard.compare.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.tiltyard.bench.internal.jmh.ForkFlags;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.compare.internal.timing.JmhResults;
import org.tiltyard.compare.internal.timing.Trial;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** What a run has measured so far. It can be read at any moment, such as after Ctrl-C. */
public final class ResultsCollector {
  private final BenchPlan plan;
  private final Instant start = Instant.now();
  private final Map<String, Results.Entrant> entrants = new LinkedHashMap<>();
  private final Map<List<String>, Results.Measurement> measurements = new LinkedHashMap<>();
  private final List<Results.Match> matches = new ArrayList<>();
  private final List<Results.Count> counts = new ArrayList<>();
  private final List<Results.Growth> growth = new ArrayList<>();
  private final List<CostProfile> profiles = new ArrayList<>();
  private final String command;
  private final String title;
  private final String author;
  private final String machine = machine();
  private final JmhResults jmh = new JmhResults();
  private List<List<Double>> floor = List.of();
  private double processorShare;
  private boolean complete;

  /** Takes the command that repeats the run, and its report's title and author. */
  public ResultsCollector(BenchPlan plan, String command, String title, String author) {
    this.command = command;
    this.title = title;
    this.author = author;
    this.plan = plan;
  }

  synchronized void enter(Results.Entrant entrant) {
    entrants.put(entrant.name(), entrant);
  }

  synchronized void noteWhyUnprofiled(SolverIdentity solver, String why) {
    if (hasPassed(solver)) {
      enter(requireNonNull(entrants.get(solver.name())).judged(Verdict.AC.name(), why));
    }
  }

  synchronized void disqualify(SolverIdentity solver, Verdict verdict, String detail) {
    enter(requireNonNull(entrants.get(solver.name())).judged(verdict.name(), detail));
    measurements.values().removeIf(each -> each.solver().equals(solver.name()));
    matches.removeIf(each -> each.solver().equals(solver.name()));
    jmh.removeAllOf(solver.name());
  }

  synchronized boolean hasPassed(SolverIdentity solver) {
    return requireNonNull(entrants.get(solver.name())).passed();
  }

  /** Returns the microseconds for a call. */
  synchronized double add(Trial trial, RunResult result) {
    jmh.put(trial, result);
    return add(trial, JmhResults.timesOf(result), JmhResults.bytesOf(result), "");
  }

  /** Returns the microseconds for a call, which are NaN if the note says why there are no times. */
  @CanIgnoreReturnValue
  synchronized double add(Trial trial, List<List<Double>> times, double bytes, String note) {
    String solver = trial.solver().name();
    String workload = trial.workload().title();
    String unprepared = results().keepsState(solver) ? Results.WARM : Results.COLD;
    String mode = trial.isPrepared() ? Workload.PREPARED : unprepared;
    measurements.put(
        List.of(workload, solver, mode),
        new Results.Measurement(workload, solver, mode, times, bytes, note));
    return Estimate.ofRuns(times).value();
  }

  synchronized Optional<RunResult> resultOf(Trial trial) {
    return jmh.get(trial);
  }

  synchronized boolean declines(SolverIdentity solver, Workload workload) {
    return counts.contains(
        Results.Count.missing(workload.title(), solver.name(), Results.DECLINES));
  }

  synchronized void setFloor(RunResult result) {
    floor = JmhResults.timesOf(result);
    jmh.putFloor(result);
  }

  synchronized void setProcessorShare(double share) {
    processorShare = share;
  }

  synchronized void add(Results.Match match) {
    matches.add(match);
  }

  synchronized void add(Results.Count count) {
    counts.add(count);
  }

  synchronized void add(Results.Growth found) {
    growth.add(found);
  }

  synchronized void add(CostProfile profile) {
    profiles.add(profile);
  }

  synchronized void finish() {
    complete = true;
  }

  public synchronized Results results() {
    return new Results(
        Results.VERSION,
        plan.problem().name(),
        complete,
        new Results.Setting(
            start.truncatedTo(ChronoUnit.SECONDS).toString(),
            plan.quick() ? "quick" : "default",
            plan.seed(),
            System.getProperty("java.vm.name") + " " + Runtime.version(),
            ForkFlags.ALL,
            machine,
            processorShare,
            command,
            plan.profilers().asked().stream().map(ProfilerConfig::getKlass).toList(),
            title,
            author),
        List.copyOf(entrants.values()),
        Lists.transform(plan.workloads(), Workload::info),
        List.copyOf(measurements.values()),
        floor,
        List.copyOf(matches),
        ofPassed(counts, Results.Count::solver),
        ofPassed(growth, Results.Growth::solver),
        ofPassed(profiles, CostProfile::solver),
        plan.unread());
  }

  /** What is counted arrives in whichever order the processes finish, even after a failure. */
  private <T> List<T> ofPassed(List<T> all, Function<T, String> solver) {
    return all.stream()
        .filter(each -> requireNonNull(entrants.get(solver.apply(each))).passed())
        .sorted(Comparator.comparing(solver))
        .toList();
  }

  /** Writes {@code jmh.json}, and {@code profiles.txt} if the user asked for a profiler. */
  public synchronized void writeJmhFiles(OutputFolder.Update folder) throws IOException {
    folder.write("jmh.json", jmh.toJson());
    if (!plan.profilers().asked().isEmpty()) {
      folder.write("profiles.txt", jmh.toText());
    }
  }

  private static String machine() {
    return System.getProperty("os.name")
        + " "
        + System.getProperty("os.arch")
        + ", "
        + Runtime.getRuntime().availableProcessors()
        + " cores"
        + processor();
  }

  private static String processor() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .findFirst()
          .map(line -> line.replaceFirst(".*?:", ","))
          .orElse("");
    } catch (IOException notLinux) {
      return "";
    }
  }
}
