package org.tiltyard.bench.internal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.bench.internal.results.Results;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/** What a run has measured so far. It can be read at any moment, such as after Ctrl-C. */
public final class Logbook {
  private static final int PICTURE_CELLS = 30;

  private final Plan plan;
  private final Results.Setting setting;
  private final List<Results.Load> workloads;
  private final Map<String, Results.Entrant> entrants = new LinkedHashMap<>();
  private final Map<List<String>, Results.Measurement> measurements = new LinkedHashMap<>();
  private final List<List<Double>> floor = new ArrayList<>();
  private final List<Results.Match> matches = new ArrayList<>();
  private final ArrayNode jmh = new ObjectMapper().createArrayNode();
  private boolean complete;

  /** Reads the user's problem files, and so refuses bad ones before anything is run. */
  public Logbook(Plan plan) {
    this.plan = plan;
    String machine =
        System.getProperty("os.name")
            + " "
            + System.getProperty("os.arch")
            + ", "
            + Runtime.getRuntime().availableProcessors()
            + " cores"
            + processor();
    setting =
        new Results.Setting(
            Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
            plan.quick() ? "quick" : "default",
            plan.seed(),
            System.getProperty("java.vm.name") + " " + Runtime.version(),
            WorkerProcess.FLAGS,
            machine);
    workloads =
        plan.workloads().stream()
            .map(
                each ->
                    new Results.Load(
                        each.title(),
                        each.description(),
                        each.axis(),
                        each.size(),
                        each.shape(),
                        each.ranked(),
                        each.axis().isEmpty() ? picture(each.task().get().maze()) : List.of()))
            .toList();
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

  /** Returns the top left of the maze. Thin walls get rows and columns of their own. */
  private static List<String> picture(Maze maze) {
    int rows = Math.min(maze.rows(), PICTURE_CELLS);
    int cols = Math.min(maze.cols(), PICTURE_CELLS);
    boolean thin =
        IntStream.range(0, rows * cols)
            .mapToObj(at -> new Cell(at / cols, at % cols))
            .anyMatch(
                cell ->
                    maze.hasThinWall(cell, Direction.RIGHT)
                        || maze.hasThinWall(cell, Direction.DOWN));
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < 2 * rows - 1; row += thin ? 1 : 2) {
      StringBuilder line = new StringBuilder();
      for (int col = 0; col < 2 * cols - 1; col += thin ? 1 : 2) {
        boolean open =
            row % 2 == 0
                ? (col % 2 == 0
                    ? maze.isOpen(row / 2, col / 2)
                    : maze.canStep(row / 2, col / 2, Direction.RIGHT))
                : col % 2 == 0 && maze.canStep(row / 2, col / 2, Direction.DOWN);
        line.append(open ? '.' : '#');
      }
      lines.add(line.toString());
    }
    return lines;
  }

  synchronized void enter(Results.Entrant entrant) {
    entrants.put(entrant.name(), entrant);
    if (!entrant.passed()) {
      measurements.values().removeIf(each -> each.solver().equals(entrant.name()));
      matches.removeIf(each -> each.solver().equals(entrant.name()));
    }
  }

  synchronized boolean isInTheRunning(String solver) {
    return requireNonNull(entrants.get(solver)).passed();
  }

  synchronized void add(String workload, String solver, String mode, Order.Timing timing)
      throws IOException {
    Results.Measurement earlier = measurements.get(List.of(workload, solver, mode));
    List<List<Double>> runs =
        ImmutableList.<List<Double>>builder()
            .addAll(earlier == null ? List.of() : earlier.runs())
            .add(timing.micros())
            .build();
    measurements.put(
        List.of(workload, solver, mode),
        new Results.Measurement(workload, solver, mode, runs, timing.bytes(), ""));
    keepJmh(timing);
  }

  synchronized void skip(String workload, String solver, String mode, String reason) {
    measurements.putIfAbsent(
        List.of(workload, solver, mode),
        new Results.Measurement(workload, solver, mode, List.of(), 0, reason));
  }

  synchronized void addFloor(Order.Timing timing) throws IOException {
    floor.add(timing.micros());
    keepJmh(timing);
  }

  private void keepJmh(Order.Timing timing) throws IOException {
    new ObjectMapper().readTree(timing.jmhJson()).forEach(jmh::add);
  }

  synchronized void add(Results.Match match) {
    matches.add(match);
  }

  synchronized void finish() {
    complete = true;
  }

  public synchronized Results results() {
    return new Results(
        Results.VERSION,
        plan.problem().name(),
        complete,
        setting,
        List.copyOf(entrants.values()),
        workloads,
        List.copyOf(measurements.values()),
        List.copyOf(floor),
        List.copyOf(matches));
  }

  /** Returns JMH's own results, joined into one list. */
  public synchronized String jmhJson() {
    return jmh.toPrettyString() + "\n";
  }
}
