package org.tiltyard.web.internal.pony.server;

import com.google.common.primitives.Ints;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import org.tiltyard.io.SavedGames;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.web.internal.pony.HttpError;
import org.tiltyard.web.internal.pony.PonyPaths;
import org.tiltyard.web.internal.pony.Replies;

/**
 * Lists the games played, with their odds and replays, so that bad luck can be told from bad play.
 */
public final class HistoryRoutes {
  private static final String LIST = "/api/games";
  private static final String REPLAY = LIST + "/{id}/replay";
  private static final int DEFAULT_LIMIT = 10;
  private static final int MAX_LIMIT = 50;

  private final GameStore games;

  /** Odds take up to a second each. Working out one at a time leaves the other cores for play. */
  private final Object oddsLock = new Object();

  public HistoryRoutes(GameStore games) {
    this.games = games;
  }

  public void addTo(RoutesConfig routes) {
    routes.get(LIST, this::list);
    routes.get(
        LIST + "/{id}",
        request -> Replies.json(request, describe(games.get(request.pathParam("id"))).toString()));
    routes.get(
        REPLAY,
        request ->
            Replies.json(request, SavedGames.toJson(games.get(request.pathParam("id")).replay())));
  }

  private void list(Context request) {
    int limit = count(request, "limit", DEFAULT_LIMIT, MAX_LIMIT);
    int offset = count(request, "offset", 0, Integer.MAX_VALUE);
    List<HostedGame> all = games.newestFirst();
    List<JsonLine> page = all.stream().skip(offset).limit(limit).map(this::describe).toList();
    Replies.json(request, new JsonLine().with("total", all.size()).with("games", page).toString());
  }

  private JsonLine describe(HostedGame game) {
    double odds;
    synchronized (oddsLock) {
      odds = game.bestOdds();
    }
    return game.summary()
        .with("win_chance", Figures.chance(odds))
        .with("replay", PonyPaths.withId(REPLAY, game.id()));
  }

  private static int count(Context request, String name, int fallback, int most) {
    String text = request.queryParam(name);
    Integer value = text == null ? Integer.valueOf(fallback) : Ints.tryParse(text);
    if (value == null || value < 0 || value > most) {
      throw HttpError.badRequest(name + " should be between 0 and " + most);
    }
    return value;
  }
}
