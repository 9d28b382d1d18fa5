package org.tiltyard.judge.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.JavaPrograms;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverIdentity;

class RequiredSolversTest {
  @ParameterizedTest
  @CsvSource({
    "a_star.py, a_star.py",
    "bfs A*, A*",
    "MyAStar, MyAStar",
    "astar_old.py astar.py, astar.py",
    "astar1 astar2,",
    "bfs_and_astar,",
    "dijkstra,"
  })
  void aNearMissCountsWhereOnlyOneCanBeMeant(String names, String meant) {
    Program program = JavaPrograms.ofBuiltIns(ResourceLimits.USUAL);
    List<SolverIdentity> solvers =
        Splitter.on(' ')
            .splitToStream(names)
            .map(name -> SolverIdentity.of(ProblemKind.ROUTE, name, program, name))
            .toList();

    SolverIdentity found = RequiredSolvers.assign(Set.of("bfs", "astar"), solvers).get("astar");

    assertThat(found == null ? null : found.ownName()).isEqualTo(meant);
  }
}
