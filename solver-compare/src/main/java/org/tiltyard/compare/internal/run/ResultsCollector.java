package org.tiltyard.compare.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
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
import java.util.OptionalDouble;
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
  private final String machine = machine();
  private final JmhResults jmh = new JmhResults();
  private List<List<Double>> floor = List.of();
  private double processorShare;
  private boolean complete;

  /** Takes the command that repeats the run. */
  public ResultsCollector(BenchPlan plan, String command) {
    this.command = command;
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
  synchronized double add(
      SolverIdentity solver, Workload workload, String method, RunResult result) {
    List<List<Double>> times = JmhResults.timesOf(result);
    jmh.put(keyOf(solver, workload, method), result);
    put(solver, workload, method, times, JmhResults.bytesOf(result), "");
    return Estimate.ofRuns(times).value();
  }

  /** Returns the microseconds for a call. */
  synchronized double addOutsideJmh(
      SolverIdentity solver, Workload workload, List<List<Double>> times) {
    put(solver, workload, "cold", times, 0, "not JMH");
    return Estimate.ofRuns(times).value();
  }

  synchronized boolean declines(SolverIdentity solver, Workload workload) {
    return counts.contains(
        Results.Count.missing(workload.title(), solver.name(), Results.DECLINES));
  }

  /** Where sweeps cross each other or the headline, one measurement is shown in each. */
  synchronized OptionalDouble copyFromEqualWorkload(
      SolverIdentity solver, Workload workload, String method) {
    return jmh.get(keyOf(solver, workload, method))
        .map(result -> OptionalDouble.of(add(solver, workload, method, result)))
        .orElse(OptionalDouble.empty());
  }

  synchronized boolean hasTime(SolverIdentity solver, Workload workload, String method) {
    return jmh.get(keyOf(solver, workload, method)).isPresent();
  }

  /** Notes why there is no time, unless an earlier try gave one. */
  synchronized void skip(SolverIdentity solver, Workload workload, String method, String reason) {
    if (!hasTime(solver, workload, method)) {
      put(solver, workload, method, List.of(), 0, reason);
    }
  }

  private static JmhResults.Key keyOf(SolverIdentity solver, Workload workload, String method) {
    return new JmhResults.Key(solver.name(), workload.name(), method);
  }

  private void put(
      SolverIdentity solver,
      Workload workload,
      String method,
      List<List<Double>> times,
      double bytes,
      String note) {
    String mode =
        method.equals(Workload.PREPARED)
            ? method
            : results().keepsState(solver.name()) ? Results.WARM : Results.COLD;
    measurements.put(
        List.of(workload.title(), solver.name(), mode),
        new Results.Measurement(workload.title(), solver.name(), mode, times, bytes, note));
  }

  synchronized void setFloor(RunResult result) {
    floor = JmhResults.timesOf(result);
    jmh.put(new JmhResults.Key("", "", "floor"), result);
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
            plan.profilers().asked().stream().map(ProfilerConfig::getKlass).toList()),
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
