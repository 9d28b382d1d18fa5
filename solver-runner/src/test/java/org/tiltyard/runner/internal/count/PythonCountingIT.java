package org.tiltyard.runner.internal.count;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;
import org.tiltyard.runner.internal.sandbox.Runtimes;
import org.tiltyard.runner.internal.submission.Workspace;

/** Python's figures are the solver's alone. TILTYARD_PYTHON chooses the Python to try. */
class PythonCountingIT {
  private static final int TURNS = 2000;

  /** A line may break at each ~ inside brackets, after each colon before ^, and for each ;. */
  private static final String WORK =
      """
      def add(~a, ~b~):^return (~a ~+ b~)
      def work(n):
          total = 0;count = 0
          for i in range(~n~):^total = add(~total, ~i~);count += 1
          while (~count > 0 ~and total > 0~):^count -= 1
          if (~n ~< 0~):^return 0
          else:^odd = [~i ~for i in range(n) ~if i % 2~]
          try:^odd.sort(~key=lambda i: ~-i~);odd[~n~]
          except (~IndexError~):^pass
          return sum(~len([0] * i) ~for i in odd~)
      """;

  @TempDir Path folder;

  @BeforeAll
  static void needPython() {
    assumeTrue(!Runtimes.onPath("python3").isEmpty());
  }

  /** Counts a solver that calls work(n) of this source, which is in its own file or imported. */
  private Counted count(String source, boolean isImported) throws Exception {
    Path own = Files.createTempDirectory(folder, "solver");
    if (isImported) {
      Files.writeString(own.resolve("other.py"), source);
    }
    Files.writeString(
        own.resolve("s.py"),
        (isImported ? "from other import work\n" : source)
            + "def ball_position(maze, start, events, end_time):\n"
            + "    work(end_time)\n"
            + "    return start\n");
    try (Workspace workspace = new Workspace(ResourceLimits.GENEROUS);
        SolverProcess python =
            new SolverProcesses(ResourceLimits.GENEROUS, SolverProcesses.Purpose.COUNTING)
                .of(workspace.build(List.of(own), ProblemKind.TILT))) {
      python.use(SolverIdentity.of(ProblemKind.TILT, "s.py", python.program(), "s.py"));
      python.beginCase(Duration.ofMinutes(1));
      return python.count(
          "{\"maze\": [\".\"], \"start\": [0, 0], \"events\": [], \"end_time\": " + TURNS + "}",
          1_000_000,
          Counted.Detail.MEMORY);
    }
  }

  @Test
  void lineBreaksChangeNoCount() throws Exception {
    String dense = WORK.replace("~", "").replace('^', ' ');
    String spread =
        WORK.replace("0;count", "0\n    count").replaceAll("[;^]", "\n        ").replace('~', '\n');
    long operations = count(dense, false).operations();

    assertThat(List.of(count(spread, false), count(dense, true), count(spread, true)))
        .extracting(Counted::operations)
        .containsOnly(operations);
  }

  @Test
  void aStatementIsCountedOnceAtItsFirstLine() throws Exception {
    String source =
        """
        def work(n):
            for i in range(n): a = i; max(
                a,
                n,
            )
        """;

    assertThat(count(source, true).sites())
        .filteredOn(site -> site.file().equals("other.py"))
        .extracting(Counted.Site::line, Counted.Site::executions)
        .containsExactly(tuple(2, TURNS + 1L), tuple(2, (long) TURNS), tuple(2, (long) TURNS));
  }

  @Test
  void anErrorNamesTheLineOfAStatementThatSharesIt() {
    assertThatThrownBy(() -> count("def work(n):\n    if n: n /= 0\n", false))
        .isInstanceOfSatisfying(
            Fault.class, fault -> assertThat(fault.detail()).contains("(s.py:2): if n: n /= 0"));
  }

  /** Each statement is followed by its steps, where row is a list of the numbers below 100. */
  private static final String STEPS =
      """
      row[10:30] # 20
      row + row # 200
      [0] * 50 # 50
      [*row, 1] # 100
      row += [1, 2] # 2
      (list(row), row.copy(), set(row), dict.fromkeys(row)) # 400
      tuple(fixed) # 0
      "-".join(["ab", "cd"]) # 5
      (sum(row), max(row), max(3, 4), min(range(7))) # 207
      (9 in row, -1 not in row, 9 in {9}, 9 in range(n), "#" in text) # 115
      (row.index(9), text.find("#", 2), text.find("?"), text.rfind("#", 0, 6)) # 24
      (row.pop(), row.pop(0), row.pop(-3)) # 100
      row.insert(90, 0) # 11
      del row[0], table[0] # 99
      row.remove(50) # 99
      (table.pop(0), table.get(1), deque(fixed).popleft(), len(row)) # 3
      row.extend(fixed) # 3
      sorted(row) # 100
      row.sort(key=lambda k: k % 50) # 200
      pop = heapq.heappop; pop(row) # 7
      bisect.insort(row, 89.5) # 18
      (re.split("#", text), os.path.join("a", "b"), Own().pop(0), Own().name) # 0
      """;

  @Test
  void countsTheStepsInsideBuiltInsAtTheirLines() throws Exception {
    String source =
        """
        import bisect, heapq, os, re
        from collections import deque
        class Own(list):
            def __init__(self): super().__init__(); self.name = "own"
            def pop(self, at): return at
        def work(n):
            fixed, text = (1, 2, 3), "....#...."
        """;
    Map<Integer, Long> expected = new TreeMap<>();
    for (String line : STEPS.lines().toList()) {
      source += "    row, table = [k for k in range(100)], {0: 0}\n    " + line + "\n";
      expected.put((int) source.lines().count(), Long.valueOf(line.replaceAll(".*# ", "")));
    }

    Map<Integer, Long> found =
        count(source, true).sites().stream()
            .filter(site -> site.file().equals("other.py") && expected.containsKey(site.line()))
            .collect(groupingBy(Counted.Site::line, summingLong(Counted.Site::steps)));

    assertThat(found).containsAllEntriesOf(expected);
  }

  @Test
  void statementsAndCallsThatAllocateNothingAreChargedNothing() throws Exception {
    String source =
        """
        def flip(bit):
            other = 1 - bit
            return other
        def work(n):
            kept = [0] * 100
            bit = 0
            for _ in repeat(None, n):
                bit = flip(bit)
        """;

    assertThat(count(source, false).repeat().orElseThrow().allocatedBytes())
        .isBetween(800L, 800L + TURNS);
  }

  @Test
  void garbageIsChargedInLoopsComprehensionsAndLambdas() throws Exception {
    String source =
        """
        def work(n):
            for _ in repeat(None, n): bytearray(10_000)
            any(not bytearray(10_000) for _ in repeat(None, n))
            any(map(lambda _: not bytearray(10_000), repeat(None, n)))
        """;

    Counted.Repeat memory = count(source, true).repeat().orElseThrow();

    assertThat(memory.allocatedBytes()).isBetween(30_000L * TURNS, 30_300L * TURNS);
    assertThat(memory.peakBytes()).isBetween(10_000L, 13_000L);
  }
}
