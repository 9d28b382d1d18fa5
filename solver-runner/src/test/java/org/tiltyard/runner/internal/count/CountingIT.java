package org.tiltyard.runner.internal.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;
import org.tiltyard.runner.internal.sandbox.Runtimes;
import org.tiltyard.runner.internal.submission.Workspace;

/** Each solver here does only what is to be counted, by the size that its end time gives. */
class CountingIT {
  private static final Map<String, String> BODIES =
      Map.of(
          "loop", "int sum = 0; for (int i = 0; i < n; i++) sum += i;",
          "arrays",
              "int[] a = new int[n]; Arrays.fill(a, 1); System.arraycopy(a.clone(), 0, a, 0, n);"
                  + " Object b = new long[2][n];",
          "indexOf",
              "List<Integer> seen = new ArrayList<>(); for (int i = 0; i < n; i++) if"
                  + " (seen.indexOf(i) < 0) seen.add(i);",
          "guava",
              "List<Integer> all = new LinkedList<>(Collections.nCopies(n, 1)); for (int i = 0; i <"
                  + " n; i++) com.google.common.collect.Iterables.frequency(all, 2);",
          "strings", "String path = \"\"; for (int i = 0; i < n; i++) path += \"R\";",
          "mixed",
              "record S(Cell c, Direction d) {} Set<Object> seen = new HashSet<>(); for (int i = 0;"
                  + " i < n; i++) { seen.add(new S(new Cell(i, 1), Direction.values()[i % 4])); (i"
                  + " + \",\" + i).indexOf(\"77\"); new"
                  + " StringBuilder().append(i).toString().equals(\"12\");"
                  + " Arrays.equals(Arrays.copyOf(new Object[9], 20), new Object[20]); } for"
                  + " (String s : Set.of(\"a\", \"b\", \"c\", \"d\")) if (s.equals(\"c\")) break;"
                  + " seen.stream().map(Object::hashCode).limit(5).sorted().count();",
          "common",
              "String.format(\"%d %,.1f\", n, 1234.5); record K(int a, long b) implements"
                  + " Comparable<K> { public int hashCode() { return 1; } public int compareTo(K o)"
                  + " { return a - o.a; } } Set<Object> seen = new HashSet<>(); for (int i = 0; i <"
                  + " n; i++) { seen.add(new K(i, i)); seen.add(List.of(i * i, Direction.values()[i"
                  + " % 4])); }",
          "random", "if (Math.random() > 2) return null;",
          "threads",
              "Thread t = new Thread(() -> p.endTime()); t.start(); try { t.join(); } catch"
                  + " (InterruptedException e) {}",
          "endless",
              "while (n > 0) { try { synchronized (this) { n = n % 5 + 1; } } catch"
                  + " (RuntimeException e) {} }");

  private static Workspace workspace;
  private static Program program;
  private static SolverProcess process;

  @BeforeAll
  static void build(@TempDir Path folder) throws Exception {
    Map<String, String> bodies = new HashMap<>(BODIES);
    bodies.put(
        "queue",
        "Queue<Integer> seen = new java.util.concurrent.LinkedBlockingQueue<>(); for (int i = 0; i"
            + " < n; i++) if (!seen.contains(i)) seen.add(i);");
    bodies.put("huge", "if (n == 7) n++; ".repeat(6000));
    for (Map.Entry<String, String> body : bodies.entrySet()) {
      Files.writeString(
          folder.resolve(body.getKey() + ".java"),
          "import java.util.*; import org.tiltyard.model.*; public class %1$s implements org.tiltyard.api.TiltSolver { public String name() { return \"%1$s\"; } public Cell solve(TiltProblem p) { int n = (int) p.endTime(); %2$s return p.start(); } }"
              .formatted(body.getKey(), body.getValue()));
    }
    workspace = new Workspace(ResourceLimits.GENEROUS);
    program = workspace.build(List.of(folder), ProblemKind.TILT);
    process = counting(program);
  }

  @AfterAll
  static void end() {
    process.close();
    workspace.close();
  }

  private static SolverProcess counting(Program of) {
    return new SolverProcesses(ResourceLimits.GENEROUS, SolverProcesses.Purpose.COUNTING).of(of);
  }

  private static Counted count(SolverProcess in, String solver, int size) throws Fault {
    in.use(SolverIdentity.of(ProblemKind.TILT, solver, in.program(), solver));
    in.beginCase(Duration.ofMinutes(1));
    return in.count(
        "{\"maze\": [\".\"], \"start\": [0, 0], \"events\": [], \"end_time\": " + size + "}",
        100_000_000,
        Counted.Detail.TOTAL);
  }

  private static long operations(String solver, int size) throws Fault {
    return count(process, solver, size).operations();
  }

  @Test
  void aTurnOfALoopCostsItsInstructionsAndAnElementCostsOne() throws Fault {
    // The test takes three instructions, the sum four, and the step two.
    assertThat(operations("loop", 1000) - operations("loop", 0)).isEqualTo(9 * 1000);
    assertThat(operations("arrays", 1000) - operations("arrays", 0)).isEqualTo(6 * 1000);
  }

  @ParameterizedTest
  @CsvSource({"indexOf, 500", "guava, 300", "strings, 5000", "queue, 500"})
  void quadraticWorkInALibraryShows(String solver, int size) throws Fault {
    assertThat((double) operations(solver, 2 * size) / operations(solver, size))
        .isBetween(3.7, 4.01);
  }

  @Test
  void theFirstCallOfAnotherJvmCountsAsACompiledOneDoes() throws Fault {
    Set<Long> counts = new HashSet<>();
    for (int call = 0; call < 12; call++) {
      counts.add(operations("mixed", 20_000));
    }
    try (SolverProcess other = counting(program)) {
      counts.add(count(other, "mixed", 20_000).operations());
    }

    assertThat(counts).hasSize(1);
  }

  /**
   * Formats and full buckets fill the JDK's caches, and enums get their hash codes on first use.
   */
  @Test
  void aCountDoesNotDependOnWhatRanBefore() throws Fault {
    try (SolverProcess other = counting(program)) {
      for (int call = 0; call < 50; call++) {
        count(other, "loop", 1);
      }

      assertThat(count(other, "common", 200).operations())
          .isEqualTo(count(other, "common", 200).operations())
          .isEqualTo(operations("common", 200));
    }
  }

  @ParameterizedTest
  @CsvSource({"mixed, NONE", "random, RANDOM", "threads, THREADS", "huge, INCOMPLETE"})
  void saysWhenTheCountMayDiffer(String solver, Counted.Doubt doubt) throws Fault {
    assertThat(count(process, solver, 3).doubt()).isEqualTo(doubt);
  }

  @Test
  void theLimitEndsAnEndlessCall() {
    assertThatThrownBy(() -> operations("endless", 1))
        .hasMessageContaining("over 100,000,000 operations");
  }

  @Test
  void pythonCountsItsLinesButNoImportAndKeepsNoCache(@TempDir Path folder) throws Exception {
    assumeTrue(!Runtimes.onPath("python3").isEmpty());
    Path file =
        Files.writeString(
            folder.resolve("s.py"),
            """
            @cache
            def work(n):
                import fractions
                for i in range(n):
                    n += 1
            def ball_position(maze, start, events, end_time):
                work(end_time)
                return start
            """);
    try (Workspace own = new Workspace(ResourceLimits.GENEROUS);
        SolverProcess python = counting(own.build(List.of(file), ProblemKind.TILT))) {
      assertThat(List.of(count(python, "s.py", 100), count(python, "s.py", 100)))
          .extracting(Counted::answer, Counted::operations, Counted::doubt, Counted::callDepth)
          .containsOnly(tuple("[0, 0]", 204L, Counted.Doubt.NONE, 2));
    }
  }

  @Test
  void pythonCountsASetOfObjectsAlikeInEveryProcess(@TempDir Path folder) throws Exception {
    assumeTrue(!Runtimes.onPath("python3").isEmpty());
    Path file =
        Files.writeString(
            folder.resolve("s.py"),
            """
            class Node:
                def __init__(self, number):
                    self.number = number
            def ball_position(maze, start, events, end_time):
                for node in {Node(number) for number in range(end_time)}:
                    if node.number == 777:
                        return start
            """);
    Set<Long> counts = new HashSet<>();
    for (int run = 0; run < 3; run++) {
      try (Workspace own = new Workspace(ResourceLimits.GENEROUS);
          SolverProcess python = counting(own.build(List.of(file), ProblemKind.TILT))) {
        counts.add(count(python, "s.py", 5000).operations());
        counts.add(count(python, "s.py", 5000).operations());
      }
    }

    assertThat(counts).hasSize(1);
  }
}
