package org.tiltyard.cli.internal.files;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.model.random.MazeRecipe;
import picocli.CommandLine.Option;

/** The options that describe a maze to generate. */
final class MazeOptions {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?: *[xX,\u00D7] *(\\d{1,9}))?");
  private static final double USUAL_ROCKS = 0.15;

  /** Where walls stand. */
  enum Walls {
    BLOCKS,
    THIN
  }

  @Option(
      names = "--algorithm",
      paramLabel = "A",
      description =
          "backtracker (long corridors), wilson (every perfect maze equally likely), division"
              + " (long walls) or rocks. Default: backtracker for a maze or with --loops, and"
              + " otherwise rocks.")
  private MazeRecipe.@Nullable Algorithm algorithm;

  @Option(
      names = "--size",
      paramLabel = "RxC",
      description =
          "Rows and columns, or one number for both. Corridors of blocks fill odd sizes best."
              + " Default: 15, or 6 for sink.")
  private @Nullable String size;

  @Option(names = "--walls", paramLabel = "W", description = "blocks or thin. Default: blocks.")
  private Walls walls = Walls.BLOCKS;

  @Option(
      names = "--loops",
      paramLabel = "SHARE",
      description = "The share of dead ends to open, from 0 to 1. Default: 0.")
  private @Nullable Double loops;

  @Option(
      names = "--rocks",
      paramLabel = "SHARE",
      description = "For rocks, the share of places that get one. Default: 0.15.")
  private @Nullable Double rocks;

  /** Takes the algorithm and the size to use if the options imply none. */
  MazeRecipe recipe(MazeRecipe.Algorithm usual, String usualSize) {
    Matcher sides = SIZE.matcher(Objects.requireNonNullElse(size, usualSize).strip());
    if (!sides.matches()) {
      throw CommandFailure.badInput(
          "--size is \"" + size + "\"; write rows and columns, as in 15x21");
    }
    MazeRecipe.Algorithm implied =
        rocks != null
            ? MazeRecipe.Algorithm.ROCKS
            : loops != null ? MazeRecipe.Algorithm.BACKTRACKER : usual;
    MazeRecipe.Algorithm chosen = Objects.requireNonNullElse(algorithm, implied);
    boolean isRocks = chosen == MazeRecipe.Algorithm.ROCKS;
    if (isRocks ? loops != null : rocks != null) {
      throw CommandFailure.badInput(
          "--rocks is for the algorithm rocks, and --loops for the others; leave one out");
    }
    return new MazeRecipe(
        chosen,
        Integer.parseInt(sides.group(1)),
        Integer.parseInt(Objects.requireNonNullElse(sides.group(2), sides.group(1))),
        walls == Walls.THIN,
        isRocks
            ? Objects.requireNonNullElse(rocks, USUAL_ROCKS)
            : Objects.requireNonNullElse(loops, 0.0));
  }
}
