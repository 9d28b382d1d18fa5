package org.tiltyard.web.internal.pony.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.tiltyard.io.PonyState;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Chase;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;

/**
 * A game on a server. {@link #play} throws {@link UncheckedIOException} if the server fails.
 *
 * <p>A move whose reply was lost may or may not have been played. Domokun steps in every turn, so
 * the state tells which, and the move is sent again only if the state stays as it was. After a
 * time-out it is never sent again, since the first may yet be played.
 *
 * <p>After a time-out it watches the state for about 16 s, and then stops.
 */
public final class RemoteGame implements Chase {
  private static final int PATIENT_LOOKS = 7;

  private final PonyClient client;
  private final String id;
  private final ChaseProblem problem;
  private PonyState state;
  private ChaseResult result = ChaseResult.UNFINISHED;
  private int turns;
  private boolean hasResent;

  RemoteGame(PonyClient client, String id, PonyState first, boolean safeStay) {
    this.client = client;
    this.id = id;
    state = first;
    problem =
        new ChaseProblem(
            first.maze(),
            first.pony(),
            first.domokun(),
            first.exit(),
            first.difficulty(),
            safeStay);
  }

  public String id() {
    return id;
  }

  @Override
  public ChaseProblem problem() {
    return problem;
  }

  @Override
  public Cell pony() {
    return state.pony();
  }

  @Override
  public Cell domokun() {
    return state.domokun();
  }

  @Override
  public ChaseResult result() {
    return result;
  }

  @Override
  public int turns() {
    return turns;
  }

  @Override
  public void play(Move move) {
    if (result != ChaseResult.UNFINISHED) {
      return;
    }
    try {
      ChaseResult told = deliver(move);
      state = readAfter(move, told);
      result = told != ChaseResult.UNFINISHED ? told : state.status().result();
      turns++;
    } catch (IOException e) {
      throw new UncheckedIOException(
          new IOException("game " + id + ", turn " + (turns + 1) + ": " + e.getMessage(), e));
    }
  }

  /** A server may forget a game as soon as it ends, and the end that it told still stands. */
  private PonyState readAfter(Move move, ChaseResult told) throws IOException {
    PonyState now;
    try {
      now = read();
    } catch (IOException e) {
      if (told == ChaseResult.UNFINISHED) {
        throw e;
      }
      Cell pony = move.from(state.pony(), problem.maze());
      return new PonyState(
          problem.maze(),
          pony,
          told == ChaseResult.LOST ? pony : state.domokun(),
          problem.exit(),
          problem.difficulty(),
          id,
          state.status());
    }
    int steps = now.domokun().distanceTo(domokun());
    if (hasResent && steps != 1 && now.status().result() == ChaseResult.UNFINISHED) {
      throw new IOException("the server played a move twice, after it had seemed to lose it");
    }
    return now;
  }

  /** Has the move played once. Returns the result that the server told, if it told one. */
  private ChaseResult deliver(Move move) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return client.move(id, move).result();
      } catch (PonyClient.Rejected e) {
        throw e;
      } catch (IOException lost) {
        boolean mayYetArrive = lost instanceof RemoteServer.Unanswered;
        if (wasPlayed(mayYetArrive ? PATIENT_LOOKS : PonyClient.ATTEMPTS)) {
          return ChaseResult.UNFINISHED;
        }
        if (mayYetArrive || attempt == PonyClient.ATTEMPTS) {
          throw lost;
        }
        hasResent = true;
      }
    }
  }

  /** Looks several times, because a slow server may still be about to play the move. */
  private boolean wasPlayed(int looks) throws IOException {
    for (int look = 1; read().equals(state); look++) {
      if (look == looks) {
        return false;
      }
      client.pause(look);
    }
    return true;
  }

  private PonyState read() throws IOException {
    PonyState now = client.read(id);
    if (!now.maze().equals(problem.maze()) || !now.exit().equals(problem.exit())) {
      throw new IOException("the server changed the maze in mid-game");
    }
    return now;
  }
}
