package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;
import org.tiltyard.model.random.Chases;
import org.tiltyard.web.internal.FaultyServer.Fault;
import org.tiltyard.web.internal.pony.NewGame;
import org.tiltyard.web.internal.pony.PonyPaths;
import org.tiltyard.web.internal.pony.client.PonyClient;
import org.tiltyard.web.internal.pony.client.RemoteGame;
import org.tiltyard.web.internal.pony.client.RemoteServer;

class PonyClientTest {
  private static final NewGame SAFE = new NewGame(15, 15, "Rarity", 0, Optional.of(3L), 0, true);

  private FaultyServer server;
  private PonyClient client;

  @BeforeEach
  void start() throws IOException {
    server = new FaultyServer();
    client = new PonyClient(server.remote(), Duration.ofMillis(1));
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"HOLD_REQUEST", "BAD_REQUEST"})
  void playsEachMoveExactlyOnceWhateverBefallsIt(Fault fault) throws Exception {
    RemoteGame game = client.create(SAFE);
    server.onPost.add(fault);
    server.onGet.add(fault);

    game.play(Move.STAY);
    game.play(Move.STAY);

    ChaseReplay replay = server.behind().replay(PonyPaths.CREATE + "/" + game.id());
    assertThat(replay.turns()).hasSize(2);
    assertThat(game.domokun()).isEqualTo(replay.turns().get(1).domokun());
  }

  @Test
  void learnsOfTheEndWhenEveryReplyToAMoveIsLost() throws Exception {
    RemoteGame game = client.create(new NewGame(15, 15, "Rarity", 10, Optional.of(3L), 1, false));
    server.onPost.addAll(Collections.nCopies(100, Fault.NONSENSE));
    for (int turn = 0; turn < 100; turn++) {
      game.play(Move.STAY);
    }

    assertThat(game.result()).isEqualTo(ChaseResult.LOST);
    assertThat(server.behind().replay(PonyPaths.CREATE + "/" + game.id()).turns())
        .hasSize(game.turns());
  }

  @Test
  void givesUpWithoutResendingWhenItCannotReadTheState() throws Exception {
    RemoteGame game = client.create(SAFE);
    server.onPost.add(Fault.DROP_REPLY);
    server.onGet.addAll(Collections.nCopies(10, Fault.NONSENSE));

    assertThatThrownBy(() -> game.play(Move.STAY))
        .hasMessageContainingAll(game.id(), "turn 1", "not the pony API's JSON");
    assertThat(server.behind().replay(PonyPaths.CREATE + "/" + game.id()).turns()).hasSize(1);
  }

  @Test
  void neverResendsAMoveThatTheServerMayStillHold() throws Exception {
    RemoteGame game = client.create(SAFE);
    server.onPost.add(Fault.HOLD_REQUEST);

    assertThatThrownBy(() -> game.play(Move.STAY)).hasMessageContaining("did not answer");
    assertThat(server.requests).containsOnlyOnce("POST " + PonyPaths.CREATE + "/" + game.id());
  }

  @Test
  void anEndThatWasToldStandsThoughTheStateIsGone() throws Exception {
    ChaseGame local = new ChaseGame(Chases.generate(15, 15, 0, 10, false, 3), 3);
    RemoteGame game = client.create(new NewGame(15, 15, "Rarity", 10, Optional.of(3L), 0, false));
    while (local.result() == ChaseResult.UNFINISHED) {
      local.play(Move.STAY);
      server.onGet.addAll(
          Collections.nCopies(local.result() == ChaseResult.LOST ? 10 : 0, Fault.NONSENSE));
      game.play(Move.STAY);
    }

    assertThat(game.result()).isEqualTo(ChaseResult.LOST);
  }

  @Test
  void readsAgainAfterARefusalThatIsNotTheApis() throws Exception {
    server.onGet.add(Fault.BAD_REQUEST);
    server.onGet.add(Fault.NO_SUCH_PAGE);

    assertThat(client.create(SAFE).result()).isEqualTo(ChaseResult.UNFINISHED);
  }

  @Test
  void passesOnTheServersRefusal() {
    assertThatThrownBy(
            () -> client.create(new NewGame(15, 15, "Bob", 0, Optional.empty(), 0, false)))
        .isInstanceOf(PonyClient.Rejected.class)
        .hasMessageContaining("Only ponies can play");
    server.onPost.add(Fault.NONSENSE);
    assertThatThrownBy(() -> client.create(SAFE)).hasMessageContaining("no usable maze_id");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "127.0.0.1:80",
        "ftp://127.0.0.1",
        "http://",
        "http://127.0.0.1/x",
        "http://a@127.0.0.1",
        "http://127.0.0.1:99999"
      })
  void refusesWhatIsNoBaseUrl(String url) {
    assertThatThrownBy(() -> new RemoteServer(url, Duration.ofSeconds(1)))
        .hasMessageContaining("is not a base URL");
  }
}
