package org.tiltyard.web.internal.pony;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.random.Chases;

/** The request to create a game. The seed, loops and safe stay are our extensions. */
public record NewGame(
    int width,
    int height,
    String player,
    int difficulty,
    Optional<Long> seed,
    double loops,
    boolean safeStay) {
  public static final String EXAMPLE =
      "{\"maze-width\": 15, \"maze-height\": 15, \"maze-player-name\": \"Spike\"}";

  private static final int MIN_SIDE = 15;
  private static final int MAX_SIDE = 25;
  private static final int MAX_NAME = 100;

  /** The names that the original is known to accept. */
  public static final ImmutableList<String> PONIES =
      ImmutableList.of(
          "Apple Bloom",
          "Applejack",
          "Big McIntosh",
          "Derpy Hooves",
          "Fluttershy",
          "Morning Glory",
          "Pinkie Pie",
          "Princess Celestia",
          "Princess Luna",
          "Rainbow Dash",
          "Rarity",
          "Spike",
          "Sweetie Belle",
          "Twilight Sparkle");

  /** Reads a request, and refuses a bad one in the original's words. */
  public static NewGame from(RequestBody body, boolean anyName) {
    long width = body.wholeNumber("maze-width").orElse(0L);
    long height = body.wholeNumber("maze-height").orElse(0L);
    if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
      throw HttpError.badRequest("Maze dimensions should be between 15 and 25");
    }
    long difficulty = body.wholeNumber("difficulty").orElse(0L);
    if (difficulty < 0 || difficulty > ChaseProblem.MAX_DIFFICULTY) {
      throw HttpError.badRequest("Difficulty should be between 0 and 10");
    }
    String player = body.text("maze-player-name").orElse("");
    if (!anyName && PONIES.stream().noneMatch(player::equalsIgnoreCase)) {
      throw HttpError.badRequest("Only ponies can play");
    }
    if (player.length() > MAX_NAME) {
      throw HttpError.badRequest(
          "maze-player-name should have at most " + MAX_NAME + " characters");
    }
    double loops = body.number("loops").orElse(0.0);
    if (!(loops >= 0 && loops <= 1)) {
      throw HttpError.badRequest("loops should be between 0 and 1");
    }
    return new NewGame(
        (int) width,
        (int) height,
        player,
        (int) difficulty,
        body.wholeNumber("seed"),
        loops,
        body.flag("safe-stay"));
  }

  /** Returns the game of this shape that a seed gives, on a server or in a command. */
  public ChaseProblem generate(long gameSeed) {
    return Chases.generate(height, width, loops, difficulty, safeStay, gameSeed);
  }

  /** Leaves out the extensions that are not used, so any server can read it. */
  public String toJson() {
    JsonLine json =
        new JsonLine()
            .with("maze-width", width)
            .with("maze-height", height)
            .with("maze-player-name", player)
            .with("difficulty", difficulty);
    seed.ifPresent(value -> json.with("seed", value));
    if (loops != 0) {
      json.with("loops", loops);
    }
    if (safeStay) {
      json.with("safe-stay", true);
    }
    return json.toString();
  }
}
