package org.tiltyard.compare.internal.sink;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.SinkWorkloads;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.sink.SinkType;

/** Generated sink puzzles of two sizes. */
public final class SinkCatalog implements WorkloadCatalog {
  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.SINK;
  }

  @Override
  public List<Workload> workloads(Experiment experiment) {
    return List.of(
        single("puzzles-side6-balls2-blockers2", "small", "6 x 6, 2 balls, 2 blockers"),
        single("puzzles", "large", "8 x 8, 4 balls, 3 blockers"));
  }

  private static Workload single(String name, String title, String description) {
    return Workload.single(name, title, description, "12% blocks", true, Workload.COLD_ONLY);
  }

  @Override
  public Iterable<Question<?, ?>> questions(String workload, long seed) {
    return Iterables.transform(SinkWorkloads.problems(workload, seed), SinkType.INSTANCE::question);
  }

  @Override
  public long expandedStates(SolverProcess planner, Question<?, ?> question) throws Fault {
    SinkProblem puzzle = (SinkProblem) question.problem();
    return SinkType.INSTANCE
        .readAnswer(planner.solve(question.json()), puzzle, planner.program().hosted())
        .expanded();
  }

  @Override
  public Map<String, Long> sizesOf(Object problem) {
    SinkProblem puzzle = (SinkProblem) problem;
    return ImmutableMap.<String, Long>builder()
        .put("pieces", (long) puzzle.pieces().size())
        .putAll(WorkloadCatalog.sideOf(puzzle.maze()))
        .buildOrThrow();
  }
}
