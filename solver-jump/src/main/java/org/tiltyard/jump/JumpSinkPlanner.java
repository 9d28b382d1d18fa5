package org.tiltyard.jump;

import java.util.List;
import org.tiltyard.api.SinkPlanner;
import org.tiltyard.jump.internal.sink.PackedPieces;
import org.tiltyard.jump.internal.sink.StateTable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Limits;
import org.tiltyard.model.MazeSearch;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;

/**
 * A breadth-first search, tuned. {@code PackedPieces} moves each piece by its run and packs a state
 * into a few longs, and {@code StateTable} keeps the states with no object for any of them.
 *
 * <p>It leaves out two kinds of tilt, and neither can shorten a plan. A tilt the same way as the
 * last moves nothing. And if nothing fell in the last tilt, then each run still holds the same
 * pieces in the same order, so the opposite tilt gives what it gave one state earlier.
 *
 * <p>Time is O(N * P), for N states and P pieces. On a board of up to 64 cells a state takes at
 * most 31 bytes.
 */
public final class JumpSinkPlanner implements SinkPlanner {
  private static final Direction[] WAYS = Direction.values();

  /** For {@link java.util.ServiceLoader}. */
  public JumpSinkPlanner() {}

  @Override
  public String name() {
    return "jump";
  }

  @Override
  public String description() {
    return "breadth-first search over packed states, with run lengths and a flat table";
  }

  @Override
  public SinkAnswer plan(SinkProblem problem) {
    if (problem.balls().isEmpty()) {
      return SinkAnswer.found(List.of(), 0);
    }
    if (hasWalledInBall(problem)) {
      return SinkAnswer.noPlan(0);
    }
    PackedPieces pieces = new PackedPieces(problem);
    long[] packed = pieces.packedStart();
    StateTable states = new StateTable(packed);
    int tilts = 0;
    int layerEnd = 1;
    for (int state = 0; state < states.size(); state++) {
      if (state == layerEnd) {
        tilts++;
        layerEnd = states.size();
      }
      Limits.checkSinkSearch(states.size(), states.bytesPerState(), tilts);
      states.read(state, packed);
      int before = pieces.unpack(packed);
      int uselessWays = states.uselessWays(state);
      for (Direction way : WAYS) {
        int left = (uselessWays & way.bit()) == 0 ? pieces.tilt(way, packed) : PackedPieces.SPOILT;
        if (left != PackedPieces.SPOILT) {
          states.addIfNew(packed, state, way, left < before);
        }
        if (left == problem.blockers().size()) {
          return SinkAnswer.found(states.planTo(states.size() - 1), state + 1L);
        }
      }
    }
    return SinkAnswer.noPlan(states.size());
  }

  /** Such a ball can never fall, however many states the other pieces have. */
  private static boolean hasWalledInBall(SinkProblem problem) {
    MazeSearch search = new MazeSearch(problem.maze());
    for (Cell ball : problem.balls()) {
      if (search.distanceTo(ball).isEmpty()) {
        search.spread(ball);
        if (problem.holes().stream().allMatch(hole -> search.distanceTo(hole).isEmpty())) {
          return true;
        }
      }
    }
    return false;
  }
}
