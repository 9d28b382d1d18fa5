package org.tiltyard.web.internal.pony.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ticker;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tiltyard.io.PonyStatus;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;
import org.tiltyard.web.internal.pony.HttpError;
import org.tiltyard.web.internal.pony.NewGame;

class GameStoreTest {
  private static final NewGame HUNT = new NewGame(15, 15, "Spike", 10, Optional.empty(), 0, false);

  private long now;
  private final GameStore store =
      new GameStore(
          3,
          1,
          new Ticker() {
            @Override
            public long read() {
              return now;
            }
          });

  @Test
  void evictsFinishedThenIdleGamesAndNeverOneInPlay() {
    HostedGame busy = store.create(HUNT);
    HostedGame idle = store.create(HUNT);
    HostedGame finished = store.create(HUNT);
    assertThatThrownBy(() -> store.create(HUNT))
        .hasMessageContaining("all its 3 games are in play");

    now += GameStore.IDLE.toNanos();
    store.get(busy.id());
    PonyStatus status;
    do {
      status = store.play(finished.id(), Move.STAY);
    } while (status.result() == ChaseResult.UNFINISHED);

    HostedGame fourth = store.create(HUNT);
    assertThat(store.newestFirst()).containsExactly(fourth, idle, busy);
    HostedGame fifth = store.create(HUNT);
    assertThat(store.newestFirst()).containsExactly(fifth, fourth, busy);
    assertThatThrownBy(() -> store.create(HUNT)).isInstanceOf(HttpError.class);
  }
}
