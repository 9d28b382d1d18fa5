package org.tiltyard.runner.internal.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.language.CommandPrograms;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.submission.Workspace;
import org.tiltyard.runner.internal.tilt.TiltType;

/** Each accident costs the case in which it happens, and the next one is answered. */
class SolverProcessIT {
  private static final Duration AMPLE = Duration.ofSeconds(30);

  private static final Question<TiltProblem, Cell> QUESTION =
      TiltType.INSTANCE.question(
          new TiltProblem(Maze.of(".."), new Cell(0, 1), Timeline.builder().build(), 2));

  @TempDir Path folder;

  private static String problem(int endTime) {
    return "{\"maze\": [\"..\"], \"start\": [0, 1], \"events\": [], \"end_time\": " + endTime + "}";
  }

  private static Cell ask(SolverProcess process, int endTime, Duration limit) throws Fault {
    process.beginCase(limit);
    Cell answer =
        QUESTION
            .check(process.solve(problem(endTime)), process)
            .requireRight()
            .answer()
            .orElseThrow();
    process.endCase();
    return answer;
  }

  private Path java(String members, String atTimeOne) throws IOException {
    return Files.writeString(
        folder.resolve("renamed by a download-1.java"),
        """
        import org.tiltyard.model.*;
        public class Mine implements org.tiltyard.api.TiltSolver {
          public String name() { return "mine"; }
          public Cell solve(TiltProblem p) {
            System.out.print("debug");
            try { if (p.endTime() == 1) { %s } } catch (java.io.IOException e) { throw new Error(e); }
            return p.start();
          }
          static void io() throws java.io.IOException {}
          %s
        }
        """
            .formatted("io(); " + atTimeOne, members));
  }

  private static void assertCostsOneCase(Program program, Verdict verdict, String message)
      throws Fault {
    try (SolverProcess process =
        new SolverProcesses(ResourceLimits.USUAL, SolverProcesses.Purpose.ANSWERING).of(program)) {
      process.use(process.discover().get(0));
      assertThatThrownBy(
              () -> ask(process, 1, verdict == Verdict.TLE ? Duration.ofMillis(200) : AMPLE))
          .isInstanceOfSatisfying(
              Fault.class,
              fault -> assertThat(fault.verdict()).as(fault.explanation()).isEqualTo(verdict))
          .hasMessageContaining(message)
          .hasMessageNotContainingAny("JavaHost", "host.py");
      assertThat(ask(process, 2, AMPLE)).isEqualTo(new Cell(0, 1));
      assertThat(process.printed()).isEqualTo(program.hosted() ? "debug" : "");
    }
    assertThat(
            ProcessHandle.current()
                .descendants()
                .filter(child -> !child.info().commandLine().orElse("").contains("-Xmx32m")))
        .isEmpty();
  }

  static Stream<Arguments> javaAccidents() {
    return Stream.of(
        arguments("while (true) {}", Verdict.TLE, "took over"),
        arguments(
            "while (true) java.util.concurrent.locks.LockSupport.park();",
            Verdict.TLE,
            "neither answered nor computed"),
        arguments("System.exit(7);", Verdict.RTE, "exited with status 7"),
        arguments(
            "new Object() { int deep() { return deep() + 1; } }.deep();",
            Verdict.RTE,
            "StackOverflowError"),
        arguments(
            "p.maze().cellAt(9);", Verdict.RTE, "at Mine.solve(renamed by a download-1.java:6)"),
        arguments(
            "while (true) System.out.println(\"x\".repeat(999));",
            Verdict.RTE,
            "printed over 16 MB"),
        arguments(
            "var all = new java.util.ArrayList<long[]>(); while (true) all.add(new long[99999]);",
            Verdict.MLE,
            "memory"),
        arguments("new Thread(() -> { while (true) {} }).start();", Verdict.RTE, "left the thread"),
        arguments(
            "new ProcessBuilder(\"sleep\", \"600\").inheritIO().start();",
            Verdict.RTE,
            "another process"),
        arguments("return null;", Verdict.WA, "answered null"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("javaAccidents")
  void containsAJavaAccident(String code, Verdict verdict, String message) throws Exception {
    try (Workspace workspace = new Workspace(ResourceLimits.USUAL)) {
      assertCostsOneCase(
          workspace.build(List.of(java("", code)), ProblemKind.TILT), verdict, message);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "while True: pass|TLE|took over",
        "import os; os._exit(3)|RTE|status 3",
        "exit()|RTE|SystemExit",
        "input()|RTE|EOFError",
        "maze[5]|RTE|at ball_position (s.py:4): maze[5]",
        "ball_position(maze, start, events, 1)|RTE|RecursionError",
        "x = [bytearray(10**7) for _ in range(999)]|MLE|it ",
        "return None|WA|answered None",
        "return (0.0, 1.0)|WA|not a cell"
      })
  void containsAPythonAccident(String code, Verdict verdict, String message) throws Exception {
    assumePython();
    String source =
        "\uFEFFdef ball_position(maze, start, events, end_time):\r\n"
            + "  print('debug', end='')\r\n"
            + "  if end_time == 1:\r\n"
            + "    "
            + code
            + "\r\n  return tuple(start)\r\n";
    try (Workspace workspace = new Workspace(ResourceLimits.USUAL)) {
      assertCostsOneCase(
          workspace.build(
              List.of(Files.writeString(folder.resolve("s.py"), source)), ProblemKind.TILT),
          verdict,
          message);
    }
  }

  @Test
  void findsThePythonSolutionAmongHelpersAndOldAttempts() throws Exception {
    assumePython();
    Files.writeString(folder.resolve("attempt.py"), "def ball_position(*a): return None");
    Files.writeString(
        Files.createDirectory(folder.resolve("lib")).resolve("solution.py"), "CELL = (0, 1)");
    Files.writeString(folder.resolve("doe_1_8_helper.py"), "from lib.solution import CELL");
    Files.writeString(
        folder.resolve("doe_1_9_solution-2.py"),
        "from helper import CELL\ndef ball_position(*a): return CELL");
    try (Workspace workspace = new Workspace(ResourceLimits.USUAL);
        SolverProcess process =
            new SolverProcesses(ResourceLimits.USUAL, SolverProcesses.Purpose.ANSWERING)
                .of(workspace.build(List.of(folder), ProblemKind.TILT))) {
      assertThat(ask(process, 2, AMPLE)).isEqualTo(new Cell(0, 1));
    }
  }

  @Test
  void aHelperThatImplementsTheInterfaceIsNoSolver() throws Exception {
    String wrapper = "public static class Wrapper extends Mine { Wrapper(int depth) {} }";
    try (Workspace workspace = new Workspace(ResourceLimits.USUAL);
        SolverProcess process =
            new SolverProcesses(ResourceLimits.USUAL, SolverProcesses.Purpose.ANSWERING)
                .of(workspace.build(List.of(java(wrapper, "")), ProblemKind.TILT))) {
      assertThat(process.discover()).hasSize(1);
    }
  }

  private static void assumePython() {
    assumeTrue(
        Splitter.on(File.pathSeparatorChar)
            .splitToStream(System.getenv("PATH"))
            .anyMatch(place -> new File(place, "python3").exists()),
        "python3 is not installed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"sleep 600|TLE|flush", "exit 4|RTE|status 4", "echo thinking|WA|standard error"})
  void containsAProgramsAccident(String code, Verdict verdict, String message) throws Fault {
    String loop =
        "while read -r line; do case $line in *'[], \"end_time\": 1}') "
            + code
            + ";; esac; echo '[0, 1]'; done";

    assertCostsOneCase(CommandPrograms.of(loop, ProblemKind.TILT), verdict, message);
  }

  @Test
  void endsAnOrphanedGrandchild() throws Exception {
    assumeTrue(Files.isDirectory(Path.of("/proc/self")), "orphans are found only on Linux");
    Path pid = folder.resolve("pid");
    try (SolverProcess process =
        new SolverProcesses(ResourceLimits.USUAL, SolverProcesses.Purpose.ANSWERING)
            .of(CommandPrograms.of("sleep 600 & echo $! > '" + pid + "'", ProblemKind.TILT))) {
      assertThatThrownBy(process::discover).hasMessageContaining("exited");
    }

    // A zombie that waits to be reaped has no command.
    assertThat(
            ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                .flatMap(orphan -> orphan.info().command()))
        .isEmpty();
  }

  @Test
  void aConstructorRunsOnlyInTheChild() throws Exception {
    try (Workspace workspace = new Workspace(ResourceLimits.USUAL);
        SolverProcess process =
            new SolverProcesses(ResourceLimits.USUAL, SolverProcesses.Purpose.ANSWERING)
                .of(
                    workspace.build(
                        List.of(java("public Mine() { System.exit(9); }", "")),
                        ProblemKind.TILT))) {
      assertThatThrownBy(process::discover).hasMessageContaining("exited with status 9");
    }
  }

  @Test
  void aCompileErrorHasTheCompilersMessage() throws IOException {
    try (Workspace workspace = new Workspace(ResourceLimits.USUAL)) {
      assertThatThrownBy(
              () -> workspace.build(List.of(java("", "int x = \"\";")), ProblemKind.TILT))
          .hasMessageContainingAll("download-1.java:6", "incompatible types");
    }
  }

  @Test
  void aLauncherThatStaysAsTheParentIsNoStrayProcess() throws Exception {
    try (Workspace workspace = new Workspace(ResourceLimits.USUAL)) {
      Program direct = workspace.build(List.of(java("", "")), ProblemKind.TILT);
      List<String> command = Lists.newArrayList("sh", "-c", "\"$@\"; exit", "sh");
      command.addAll(direct.command());
      try (SolverProcess process =
          new SolverProcesses(ResourceLimits.USUAL, SolverProcesses.Purpose.ANSWERING)
              .of(Program.ofHost(Program.Kind.JAVA, command, direct.folder()))) {
        process.use(process.discover().get(0));

        assertThat(ask(process, 2, AMPLE)).isEqualTo(new Cell(0, 1));
      }
    }
  }
}
