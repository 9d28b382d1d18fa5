package org.tiltyard.web.internal.pony.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import org.tiltyard.io.PonyState;
import org.tiltyard.io.PonyStatus;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Move;
import org.tiltyard.web.internal.pony.HttpError;
import org.tiltyard.web.internal.pony.NewGame;
import org.tiltyard.web.internal.pony.PonyPaths;
import org.tiltyard.web.internal.pony.Replies;
import org.tiltyard.web.internal.pony.RequestBody;

/** The pony API, played by this server. */
public final class PonyRoutes {
  private static final String MOVE_EXAMPLE = "{\"direction\": \"north\"}";

  private final GameStore games;
  private final boolean anyName;

  public PonyRoutes(GameStore games, boolean anyName) {
    this.games = games;
    this.anyName = anyName;
  }

  public void addTo(RoutesConfig routes) {
    routes.post(PonyPaths.CREATE, this::create);
    routes.post(PonyPaths.GAME, this::move);
    routes.get(PonyPaths.GAME, request -> Replies.json(request, state(request).toJson()));
    routes.get(PonyPaths.PRINT, request -> Replies.text(request, state(request).toDrawing()));
    routes.get(PonyStatus.WON.hiddenUrl(), Replies.resource("won.jpg", "image/jpeg"));
    routes.get(PonyPaths.LOST_ENCODED, Replies.resource("lost.jpg", "image/jpeg"));
    routes.head(PonyPaths.GAME, request -> Replies.json(request, state(request).toJson()));
    routes.get(PonyStatus.LOST.hiddenUrl(), Replies.resource("lost.jpg", "image/jpeg"));
  }

  private void create(Context request) throws IOException {
    HostedGame game = games.create(NewGame.from(RequestBody.of(request, NewGame.EXAMPLE), anyName));
    Replies.json(request, new JsonLine().with("maze_id", game.id()).compact());
  }

  private void move(Context request) throws IOException {
    String id = games.get(request.pathParam("id")).id();
    Move move =
        RequestBody.of(request, MOVE_EXAMPLE)
            .text("direction")
            .flatMap(Move::named)
            .orElseThrow(
                () ->
                    HttpError.badRequest(
                        "direction should be north, south, east, west or stay, as in "
                            + MOVE_EXAMPLE));
    Replies.json(request, games.play(id, move).toJson());
  }

  private PonyState state(Context request) {
    return games.get(request.pathParam("id")).state();
  }
}
