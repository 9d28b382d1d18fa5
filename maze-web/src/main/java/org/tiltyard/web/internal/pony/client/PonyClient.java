package org.tiltyard.web.internal.pony.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.io.InputException;
import org.tiltyard.io.PonyState;
import org.tiltyard.io.PonyStatus;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Move;
import org.tiltyard.web.internal.pony.HttpError;
import org.tiltyard.web.internal.pony.NewGame;
import org.tiltyard.web.internal.pony.PonyPaths;

/**
 * The three calls of the pony API. Only reading is safe to repeat, so only that is retried here.
 */
public final class PonyClient {
  static final int ATTEMPTS = 4;

  /** The server understood a request and turned it down, so repeating it is no use. */
  public static final class Rejected extends IOException {
    private static final long serialVersionUID = 1L;

    private final int status;

    private Rejected(String message, int status) {
      super(message);
      this.status = status;
    }

    /** Returns whether the fault is in what was asked for, such as the name or the size. */
    public boolean isBadRequest() {
      return status == 400;
    }
  }

  private final RemoteServer server;
  private final Duration firstPause;

  /** Takes the pause before the first retry. Each later one is twice as long. */
  public PonyClient(RemoteServer server, Duration firstPause) {
    this.server = server;
    this.firstPause = firstPause;
  }

  /** Creates a game on the server. */
  public RemoteGame create(NewGame request) throws IOException {
    byte[] reply = call(PonyPaths.CREATE, Optional.of(request.toJson())).bytes();
    String id;
    try {
      id = new ObjectMapper().readTree(reply).path("maze_id").asText();
    } catch (IOException notJson) {
      id = "";
    }
    if (!PonyPaths.isPlainId(id)) {
      throw new IOException(server + " gave no usable maze_id; check that it serves the pony API");
    }
    try {
      return new RemoteGame(this, id, read(id), request.safeStay());
    } catch (InvalidProblemException e) {
      throw new IOException(server + " made an impossible game: " + e.getMessage(), e);
    }
  }

  PonyState read(String id) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return parse(call(PonyPaths.withId(PonyPaths.GAME, id), Optional.empty()), PonyState::read);
      } catch (IOException e) {
        if (e instanceof Rejected || attempt == ATTEMPTS) {
          throw e;
        }
        pause(attempt);
      }
    }
  }

  PonyStatus move(String id, Move move) throws IOException {
    String body = new JsonLine().with("direction", move).toString();
    return parse(call(PonyPaths.withId(PonyPaths.GAME, id), Optional.of(body)), PonyStatus::read);
  }

  void pause(int attempt) throws IOException {
    try {
      Thread.sleep(firstPause.toMillis() << (attempt - 1));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
  }

  private RemoteServer.Reply call(String path, Optional<String> json) throws IOException {
    RemoteServer.Reply reply = server.send(path, json.map(text -> text.getBytes(UTF_8)));
    if (reply.status() / 100 == 2) {
      return reply;
    }
    String message = server + " answered " + reply.summary();
    boolean isGone = reply.status() == 404 && reply.summary().contains(HttpError.UNKNOWN_GAME);
    // The API gives a 404, or refuses a read, only for a game that is gone. Any other such answer
    // is a gateway's.
    boolean isForeign = !isGone && (reply.status() == 404 || json.isEmpty());
    boolean mayPass =
        isForeign || reply.status() >= 500 || reply.status() == 408 || reply.status() == 429;
    throw mayPass ? new IOException(message) : new Rejected(message, reply.status());
  }

  private <T> T parse(RemoteServer.Reply reply, Function<TextInput, T> reader) throws IOException {
    try (TextInput input =
        TextInput.of("the reply of " + server, new ByteArrayInputStream(reply.bytes()))) {
      return reader.apply(input);
    } catch (InputException e) {
      throw new IOException("not the pony API's JSON: " + e.getMessage(), e);
    }
  }
}
