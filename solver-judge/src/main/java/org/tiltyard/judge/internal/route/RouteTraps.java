package org.tiltyard.judge.internal.route;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.model.SeededRandom;

/**
 * The smallest mazes found on which a subtle {@link RouteMistake} shows, in whichever order a
 * planner tries the directions. Random mazes show these under only some seeds.
 */
final class RouteTraps {
  /** A slash ends a row. */
  private static final ImmutableList<String> MAZES =
      ImmutableList.of(
          // The goal is first seen at the end of a long roll.
          ".G./.../.../..S/#../.##",
          ".G#./..../..S./#.../#..#",
          // A cell is first queued by a long roll, and later reached by short ones.
          "..S#G/...../#...#",
          // The fewest tilts and the fewest cells go different ways.
          ".../..#/.../G../#S.",
          // The way that looks nearer takes more tilts.
          "G.../#..S",
          // The best route first leads away from the goal.
          "S..#/...G",
          "S./../../.G/..",
          ".G./..S/..#",
          // The ball must rest on a cell that it has rolled over.
          "#G./#../..#/.../.../S../..#",
          // The goal is early in a long roll.
          "...GS/..#..",
          // A sweep must cross a cell that an earlier one reached.
          "..S./.#../..../...#/..#./..G./....",
          // The second goal is the nearer.
          "G./GS");

  /**
   * These depend on how ties fall, so they are not mirrored. Together they catch a search from both
   * ends that stops at the first meeting, however it takes turns, and one that ignores the order of
   * the letters in LeetCode's 499.
   */
  private static final ImmutableList<String> UNTURNED =
      ImmutableList.of(
          "......./......./#...#.G/......#/S.....#/..#...#",
          "G...../.....#/....../..#.S.",
          ".../.S./G..",
          "..##S/...../..###/..##./..#../...../...G#",
          "..S#G/...../...../#...#",
          "#.#G/S.#./....",
          ".##G./...../#.S..",
          "..##.#/.G###./#..#.#/....../.S.#../.#.##./.#.##.",
          "..../G.../#.S#",
          "...../#.##./..#.#/....#/#.S.G/...#.");

  /**
   * The shorter way bends at once, and the other, two cells longer, only near the goal. An estimate
   * that is 3% too high makes the first look worse all the way.
   */
  static final ImmutableList<String> OVERSHOOT =
      ImmutableList.of(
          "." + ".".repeat(84) + ".....",
          "." + "#".repeat(84) + "####.",
          "S" + ".".repeat(84) + ".#..G",
          "#" + "#".repeat(84) + ".#.##",
          "#" + "#".repeat(84) + ".#.##",
          "#" + "#".repeat(84) + "...##");

  private RouteTraps() {}

  /** Returns the mazes, most of them also transposed, and mirrored at random. */
  static Stream<String> drawn(SeededRandom random) {
    List<String> drawn = new ArrayList<>(UNTURNED);
    drawn.add(String.join("/", OVERSHOOT));
    for (String maze : MAZES) {
      List<String> rows = Splitter.on('/').splitToList(maze);
      for (List<String> turned : List.of(rows, transposed(rows))) {
        List<String> flipped = random.chance(0.5) ? Lists.reverse(turned) : turned;
        String text = String.join("/", flipped);
        drawn.add(random.chance(0.5) ? new StringBuilder(text).reverse().toString() : text);
      }
    }
    return drawn.stream();
  }

  static List<String> transposed(List<String> rows) {
    return IntStream.range(0, rows.get(0).length())
        .mapToObj(col -> rows.stream().map(row -> row.substring(col, col + 1)).collect(joining()))
        .toList();
  }
}
