package org.tiltyard.compare.internal.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Composes right tilt solvers whose cost is known by construction. Each has one way to move the
 * ball, and some needless work: a body inside loops and branches, whose costs multiply. Its first
 * line states its cost, as {@link KnownCosts} reads it.
 */
final class SolverGenerator {
  /**
   * Code in both languages, in which {@code @} stands for what it encloses and {@code $} for a
   * number that keeps its names apart.
   *
   * @param cost a sum of products, or several such sums that are all true, joined by "or"
   */
  private record Piece(String cost, String memory, String java, String python) {}

  private static final String JAVA =
      """
      import java.util.*;
      import org.tiltyard.model.*;

      public class NAME implements org.tiltyard.api.TiltSolver {
        long sum;

        public String name() {
          return "NAME";
        }

        public Cell solve(TiltProblem p) {
          Maze maze = p.maze();
          int side = maze.rows(), count = p.eventCount(), r = p.start().row(), c = p.start().col();
          Object kept0 = null, kept1 = null, kept2 = null;
          @
          java.lang.ref.Reference.reachabilityFence(new Object[] {kept0, kept1, kept2});
          return new Cell(r, c);
        }
      }
      """;

  private static final String PYTHON =
      """
      import bisect
      WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "flat": (0, 0)}
      def ball_position(maze, start, events, end):
          side, count, total, (r, c) = len(maze), len(events), 0, start
          @
          return [r, c]
      """;

  private static final Piece EACH_TILT =
      new Piece(
          "E",
          "1",
          """
          for (int i = 0; i < count; i++) {
            Direction way = p.timeline().tilt(i).direction().orElse(null);
            int dr = way == null ? 0 : way.rowStep(), dc = way == null ? 0 : way.colStep();
            long n = p.duration(i);
            @
          }\
          """,
          """
          for i in range(count):
              n = min(events[i + 1][0] if i + 1 < count else end, end) - events[i][0]
              dr, dc = WAYS[events[i][1]]
              @\
          """);

  private static final Piece ROLLING =
      moving(
          "E*S",
          "1",
          """
          while (way != null && n-- > 0 && maze.canStep(r, c, way)) {
            r += dr;
            c += dc;
          }\
          """,
          """
          while n > 0 and dr + dc and 0 <= r + dr < side and 0 <= c + dc < side and maze[r + dr][c + dc] != "#":
              r, c, n = r + dr, c + dc, n - 1\
          """);

  private static final List<Piece> MOVERS =
      List.of(
          ROLLING,
          moving(
              "T + E",
              "1",
              """
              for (long t = 0; t < n; t++) {
                if (way != null && maze.canStep(r, c, way)) { r += dr; c += dc; }
              }\
              """,
              """
              for t in range(n):
                  if 0 <= r + dr < side and 0 <= c + dc < side and maze[r + dr][c + dc] != "#":
                      r, c = r + dr, c + dc\
              """),
          prepared(
              "E + S^2",
              "S^2",
              """
              int[][] runs = new int[4][side * side];
              for (Direction d : Direction.values()) {
                for (int k = 0; k < side * side; k++) {
                  int at = d.rowStep() + d.colStep() > 0 ? side * side - 1 - k : k;
                  if (maze.canStep(at / side, at % side, d)) {
                    runs[d.ordinal()][at] = 1 + runs[d.ordinal()][at + d.rowStep() * side + d.colStep()];
                  }
                }
              }
              kept2 = runs;\
              """,
              """
              runs = {way: [0] * side * side for way in WAYS.values()}
              for dr, dc in list(runs)[:4]:
                  for at in range(side * side)[:: -(dr + dc)]:
                      if 0 <= (y := at // side + dr) < side and 0 <= (x := at % side + dc) < side and maze[y][x] != "#":
                          runs[dr, dc][at] = 1 + runs[dr, dc][y * side + x]\
              """,
              "int room = way == null ? 0 : runs[way.ordinal()][r * side + c];",
              "room = runs[dr, dc][r * side + c]"),
          prepared(
              "E*log(S) + S^2*log(S)",
              "S^2",
              """
              List<TreeSet<Integer>> lines = new ArrayList<>();
              for (int k = 0; k < 2 * side; k++) lines.add(new TreeSet<>(List.of(-1, side)));
              for (int y = 0; y < side; y++) {
                for (int x = 0; x < side; x++) {
                  if (!maze.isOpen(y, x)) { lines.get(y).add(x); lines.get(side + x).add(y); }
                }
              }
              kept2 = lines;\
              """,
              """
              lines = [[-1] for k in range(2 * side)]
              for y in range(side):
                  for x in range(side):
                      if maze[y][x] == "#":
                          bisect.insort(lines[y], x), bisect.insort(lines[side + x], y)
              for line in lines:
                  line.append(side)\
              """,
              """
              TreeSet<Integer> line = lines.get(dr == 0 ? r : side + c);
              int at = dr == 0 ? c : r;
              int room = dr + dc > 0 ? line.higher(at) - at - 1 : at - line.lower(at) - 1;\
              """,
              """
              line, at = (lines[r], c) if dr == 0 else (lines[side + c], r)
              k = bisect.bisect(line, at)
              room = line[k] - at - 1 if dr + dc > 0 else at - line[k - 1] - 1\
              """));

  /** Its cost is the lesser of two formulas, so it has no one formula, and is seldom drawn. */
  private static final Piece REMEMBERING =
      prepared(
          "E*S or E + S^3",
          "E or S^2",
          "Map<Integer, Integer> memo = new HashMap<>();\nkept2 = memo;",
          "memo = {}",
          """
          int key = (r * side + c) * 9 + 3 * dr + dc + 4;
          if (!memo.containsKey(key)) {
            int k = 0;
            while (way != null && maze.canStep(r + k * dr, c + k * dc, way)) k++;
            memo.put(key, k);
          }
          int room = memo.get(key);\
          """,
          """
          if (r, c, dr, dc) not in memo:
              k, y, x = 0, r + dr, c + dc
              while dr + dc and 0 <= y < side and 0 <= x < side and maze[y][x] != "#":
                  k, y, x = k + 1, y + dr, x + dc
              memo[r, c, dr, dc] = k
          room = memo[r, c, dr, dc]\
          """);

  /** Loops, some with a branch on the data that is taken for a fixed share of the turns. */
  private static final List<Piece> LOOPS =
      List.of(
          loop("E", "for (int a$ = 0; a$ < count; a$++)", "for a$ in range(count):"),
          loop("S", "for (int a$ = 0; a$ < side; a$++)", "for a$ in range(side):"),
          loop("T", "for (long a$ = 0; a$ < p.endTime(); a$ += 4)", "for a$ in range(0, end, 4):"),
          loop(
              "log(E)",
              "for (int a$ = count; a$ > 0; a$ /= 2)",
              "for a$ in range(count.bit_length()):"),
          loop(
              "log(S)",
              "for (int a$ = side; a$ > 0; a$ /= 2)",
              "for a$ in range(side.bit_length()):"),
          loop(
              "E",
              "for (int a$ = 0; a$ < count; a$++)\nif (p.timeline().tilt(a$) == Tilt.LEFT)",
              "for a$ in range(count):\n  if events[a$][1] == 'left':"),
          loop(
              "S^2",
              "for (int a$ = 0; a$ < side * side; a$++)\nif (!maze.isOpen(a$ / side, a$ % side))",
              "for a$ in range(side * side):\n  if maze[a$ // side][a$ % side] == '#':"));

  private static final List<Piece> BODIES =
      List.of(
          new Piece("1", "1", "sum += r;", "total ^= r"),
          new Piece("1", "1", "if (sum++ % 3 == 0) sum += 3;", "total = (total + 1) % 3"),
          new Piece("S", "S", "kept$ = new long[4 * side];", "kept$ = [0] * (4 * side)"),
          new Piece("E", "E", "kept$ = new long[count].clone();", "kept$ = events[:]"),
          new Piece(
              "E",
              "E",
              """
              Map<Integer, Integer> memo$ = new HashMap<>();
              for (int k = 0; k < count; k++) if (!memo$.containsKey(k / 2)) memo$.put(k / 2, k);
              kept$ = memo$;\
              """,
              """
              kept$ = {}
              for k in range(count):
                  if k // 2 not in kept$:
                      kept$[k // 2] = k\
              """),
          new Piece("S^2", "S^2", "kept$ = maze.toRows();", "kept$ = ''.join(maze)"),
          new Piece(
              "E*log(E)",
              "E",
              """
              List<Integer> list$ = new ArrayList<>();
              for (int k = 0; k < count; k++) list$.add(k * 7919 % 10007 + 200);
              Collections.sort(list$);
              kept$ = list$;\
              """,
              "kept$ = sorted([k * 7919 % 10007 for k in range(count)])"),
          new Piece(
              "E*log(E)",
              "E",
              """
              TreeMap<Long, Tilt> tree$ = new TreeMap<>();
              for (int k = 0; k < count; k++) tree$.put(p.timeline().time(k), Tilt.FLAT);
              kept$ = tree$;\
              """,
              """
              kept$ = []
              for event in events:
                  bisect.insort(kept$, event)\
              """));

  private SolverGenerator() {}

  private static Piece loop(String cost, String java, String python) {
    return new Piece(cost, "1", java + " {\n  @\n}", python + "\n    @");
  }

  private static Piece moving(String cost, String memory, String java, String python) {
    return new Piece(cost, memory, fill(EACH_TILT.java, java), fill(EACH_TILT.python, python));
  }

  /** Takes the code that comes before the events, and the code that finds each roll's room. */
  private static Piece prepared(
      String cost, String memory, String java, String python, String javaRoom, String pythonRoom) {
    Piece moves =
        moving(
            cost,
            memory,
            javaRoom + "\nr += dr * Math.min(n, room);\nc += dc * Math.min(n, room);",
            pythonRoom + "\nr, c = r + dr * max(0, min(n, room)), c + dc * max(0, min(n, room))");
    return new Piece(cost, memory, java + "\n" + moves.java, python + "\n" + moves.python);
  }

  private static String fill(String outer, String inner) {
    int at = outer.indexOf('@');
    String indent = outer.substring(outer.lastIndexOf('\n', at) + 1, at);
    return outer.replace("@", inner.replace("\n", "\n" + indent));
  }

  /** Returns a body in up to two loops, of at most the third degree and with one logarithm. */
  private static Piece needlessWork(Random random, int number) {
    while (true) {
      Piece work = BODIES.get(random.nextInt(BODIES.size()));
      for (int depth = random.nextInt(3); depth > 0; depth--) {
        Piece loop = LOOPS.get(random.nextInt(LOOPS.size()));
        work =
            new Piece(
                loop.cost + "*" + work.cost,
                work.memory,
                fill(loop.java.replace("$", "" + depth), work.java),
                fill(loop.python.replace("$", "" + depth), work.python));
      }
      double[] powers = KnownCosts.powersOf(work.cost);
      if (2 * powers[0] + powers[2] + powers[4] <= 3 && powers[3] + powers[5] <= 1) {
        return new Piece(
            work.cost,
            work.memory,
            work.java.replace("$", "" + number),
            work.python.replace("$", "" + number));
      }
    }
  }

  /** Writes the solver of that seed into the folder. */
  static void write(Path folder, long seed, boolean isJava) throws IOException {
    Random random = new Random(new Random(seed).nextLong());
    List<Piece> pieces = new ArrayList<>();
    for (int number = random.nextInt(3) - 1; number >= 0; number--) {
      pieces.add(needlessWork(random, number));
    }
    Piece mover = random.nextInt(12) == 0 ? REMEMBERING : MOVERS.get(random.nextInt(MOVERS.size()));
    // Each step of a roll takes a second, so beside a loop over the seconds the rolls add only E.
    boolean isCapped =
        mover.equals(ROLLING) && pieces.stream().anyMatch(each -> each.cost.contains("T"));
    String cost = isCapped ? "E" : mover.cost;
    String memory = mover.memory;
    String code = isJava ? mover.java : mover.python;
    for (Piece piece : pieces) {
      cost = (cost + " or ").replace(" or ", " + " + piece.cost + " or ").replaceAll(" or $", "");
      memory =
          (memory + " or ").replace(" or ", " + " + piece.memory + " or ").replaceAll(" or $", "");
      code = (isJava ? piece.java : piece.python) + "\n" + code;
    }
    String name = (isJava ? "Made" : "made") + seed;
    Files.writeString(
        folder.resolve(name + (isJava ? ".java" : ".py")),
        (isJava ? "//" : "#")
            + " cost: %s; memory: %s; keeps state: no\n".formatted(cost, memory)
            + fill(isJava ? JAVA.replace("NAME", name) : PYTHON, code));
  }
}
