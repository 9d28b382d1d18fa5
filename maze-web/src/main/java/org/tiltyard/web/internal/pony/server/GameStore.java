package org.tiltyard.web.internal.pony.server;

import com.google.common.base.Ticker;
import com.google.common.collect.ImmutableList;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tiltyard.io.PonyStatus;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.web.internal.pony.HttpError;
import org.tiltyard.web.internal.pony.NewGame;

/**
 * The server's games, up to a fixed number. A new game takes the place of the one that finished
 * first, or else of one that has been left alone. A game in play is never dropped, which is why
 * this is no ordinary cache.
 */
public final class GameStore {
  static final Duration IDLE = Duration.ofMinutes(30);

  /** Seeds stay small enough to type, and for JavaScript to hold exactly. */
  private static final long SEED_BOUND = 1_000_000_000;

  private final int capacity;
  private final SeededRandom seeds;
  private final Ticker clock;

  /** The oldest first. */
  private final Map<String, HostedGame> games = new LinkedHashMap<>();

  /** When each was last asked about, the earliest first. */
  private final Map<String, Long> lastUsed = new LinkedHashMap<>();

  private final Set<String> finished = new LinkedHashSet<>();

  public GameStore(int capacity, long seed, Ticker clock) {
    this.capacity = capacity;
    this.seeds = new SeededRandom(seed);
    this.clock = clock;
  }

  /** Only a game that is created without a seed of its own uses up one of the server's. */
  synchronized HostedGame create(NewGame request) {
    if (games.size() == capacity) {
      evictOne();
    }
    HostedGame game =
        new HostedGame(request, request.seed().orElseGet(() -> seeds.nextLong(SEED_BOUND)));
    games.put(game.id(), game);
    lastUsed.put(game.id(), clock.read());
    return game;
  }

  private void evictOne() {
    String id;
    if (!finished.isEmpty()) {
      id = finished.iterator().next();
    } else {
      Map.Entry<String, Long> leastRecent = lastUsed.entrySet().iterator().next();
      if (clock.read() - leastRecent.getValue() < IDLE.toNanos()) {
        throw new HttpError(
            503,
            "The server is full: all its "
                + capacity
                + " games are in play. Finish one, try later, or start the server with a larger"
                + " --max-games");
      }
      id = leastRecent.getKey();
    }
    games.remove(id);
    lastUsed.remove(id);
    finished.remove(id);
  }

  synchronized HostedGame get(String id) {
    HostedGame game = games.get(id);
    if (game == null) {
      throw HttpError.unknownGame();
    }
    lastUsed.remove(id);
    lastUsed.put(id, clock.read());
    return game;
  }

  PonyStatus play(String id, Move move) {
    PonyStatus status = get(id).play(move);
    if (status.result() != ChaseResult.UNFINISHED) {
      markFinished(id);
    }
    return status;
  }

  private synchronized void markFinished(String id) {
    if (games.containsKey(id)) {
      finished.add(id);
    }
  }

  synchronized List<HostedGame> newestFirst() {
    return ImmutableList.copyOf(games.values()).reverse();
  }
}
