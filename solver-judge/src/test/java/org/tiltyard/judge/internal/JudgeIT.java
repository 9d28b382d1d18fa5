package org.tiltyard.judge.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.contract.PluginBuilder;
import org.tiltyard.runner.internal.Verdict;

class JudgeIT {
  private static final Judge EXAMPLES = Judging.of(ProblemKind.TILT, "examples");

  @TempDir Path folder;

  private Report judge(String body) throws IOException {
    return Judging.ofFile(EXAMPLES, Solutions.write(folder.resolve("Mine.java"), body));
  }

  @Test
  void aSubmissionCanReachNoBuiltInSolverAndNoReference() throws IOException {
    String byName =
        "try { Class.forName(\"org.tiltyard.reference.Trajectory\"); } catch (Exception e) { throw"
            + " new Error(e); } return null;";

    assertThat(
            Judging.text(judge("return Solvers.load().get(TiltSolver.class, \"jump\").solve(p);")))
        .contains("no solver named \"jump\"");
    assertThat(judge("return new org.tiltyard.jump.JumpSolver().solve(p);").verdict())
        .isEqualTo(Verdict.CE);
    assertThat(judge(byName).groups().get(0).detail()).contains("ClassNotFoundException");
  }

  @Test
  void judgesEachSolverOfAJar() throws IOException {
    Path jar =
        new PluginBuilder(folder.resolve("two"))
            .addSolver("A", "a", Solutions.RIGHT, "")
            .addSolver("B", "b", "return new Cell(-1, 0);", "")
            .jar();

    List<Report> reports = EXAMPLES.judge("two", List.of(jar));

    assertThat(Judging.text(reports.get(0))).startsWith("a: AC");
    assertThat(Judging.text(reports.get(1))).startsWith("b: WA").contains("outside the maze");
  }

  @Test
  void aLoadFailureGetsItsVerdictFromItsCauseAndNotFromItsWords() throws IOException {
    Path damaged = Files.writeString(folder.resolve("it threw up.zip"), "no zip");
    Path misnamed =
        new PluginBuilder(folder.resolve("b")).register("it threw x", "TiltSolver").jar();
    Path throwing =
        new PluginBuilder(folder.resolve("c"))
            .addSolver("C", "c", Solutions.RIGHT, "public C() { throw new Error(); }")
            .jar();

    assertThat(Judging.ofFile(EXAMPLES, damaged).verdict()).isEqualTo(Verdict.CE);
    assertThat(Judging.ofFile(EXAMPLES, misnamed).verdict()).isEqualTo(Verdict.CE);
    assertThat(Judging.ofFile(EXAMPLES, throwing).verdict()).isEqualTo(Verdict.RTE);
  }
}
