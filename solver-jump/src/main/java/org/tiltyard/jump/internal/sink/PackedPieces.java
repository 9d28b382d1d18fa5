package org.tiltyard.jump.internal.sink;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tiltyard.jump.internal.runs.Runs;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.Tilt;

/**
 * The pieces of one state, and its packed form. A piece is a number: twice its cell's index, plus 1
 * for a ball. A state is packed as a set of bits, one for each such number, or on a large board
 * with few pieces as the sorted numbers, two to a long. Either way equal states pack alike.
 */
public final class PackedPieces {
  /** What {@link #tilt} returns if a blocker falls. */
  public static final int SPOILT = -1;

  /** The search tilts so often that a table of runs pays on any but the largest boards. */
  private static final int EXPECTED_TILTS = 1 << 20;

  private final Maze maze;

  /** In these runs a hole is a block, so where the maze has an exit at a run's end, pieces fall. */
  private final Runs runs;

  private final boolean packsBits;
  private final int words;

  /** The state that was last unpacked, in rising order. */
  private final int[] pieces;

  private int count;
  private final int[] moved;

  /** During a tilt, how many pieces have stopped in each run, by the cell at its wall. */
  private final short[] heights;

  public PackedPieces(SinkProblem problem) {
    maze = problem.maze();
    runs = Runs.forOneCall(maze.withBlocks(problem.holes()), EXPECTED_TILTS);
    pieces =
        IntStream.concat(
                problem.balls().stream().mapToInt(ball -> 2 * maze.indexOf(ball) + 1),
                problem.blockers().stream().mapToInt(blocker -> 2 * maze.indexOf(blocker)))
            .toArray();
    moved = pieces.clone();
    heights = new short[maze.cellCount()];
    int wordsOfBits = (2 * maze.cellCount() + Long.SIZE - 1) / Long.SIZE;
    words = Math.min(wordsOfBits, (pieces.length + 1) / 2);
    packsBits = words == wordsOfBits;
  }

  /** Call this before any tilt. */
  public long[] packedStart() {
    long[] packed = new long[words];
    pack(moved.length, packed);
    return packed;
  }

  /** Makes that state the one to tilt, and returns how many pieces it has. */
  public int unpack(long[] packed) {
    int found = 0;
    for (int word = 0; word < words; word++) {
      if (packsBits) {
        for (long bits = packed[word]; bits != 0; bits &= bits - 1) {
          pieces[found++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        }
      } else {
        for (long halves = packed[word]; halves != 0; halves >>>= Integer.SIZE) {
          pieces[found++] = (int) halves - 1;
        }
      }
    }
    count = found;
    return found;
  }

  /** Packs the state after a tilt, and returns how many pieces are left, or {@link #SPOILT}. */
  public int tilt(Direction way, long[] packed) {
    int code = Tilt.toward(way).code();
    int stride = maze.stride(way);
    int left = 0;
    boolean isSpoilt = false;
    for (int i = 0; i < count; i++) {
      int piece = pieces[stride < 0 ? i : count - 1 - i];
      int end = (piece >> 1) + runs.run(piece >> 1, code) * stride;
      if ((maze.exits(end) & way.bit()) == 0) {
        moved[left++] = 2 * (end - heights[end]++ * stride) + (piece & 1);
      } else {
        isSpoilt |= (piece & 1) == 0;
      }
    }
    // The first piece of each run lies on the cell at its wall, so this clears every height.
    for (int i = 0; i < left; i++) {
      heights[moved[i] >> 1] = 0;
    }
    pack(left, packed);
    return isSpoilt ? SPOILT : left;
  }

  private void pack(int size, long[] packed) {
    Arrays.fill(packed, 0);
    if (packsBits) {
      for (int i = 0; i < size; i++) {
        packed[moved[i] >> 6] |= 1L << moved[i];
      }
    } else {
      Arrays.sort(moved, 0, size);
      // Each number is stored one higher, so that 0 means that no piece is there.
      for (int i = 0; i < size; i++) {
        packed[i / 2] |= (moved[i] + 1L) << (i % 2 * Integer.SIZE);
      }
    }
  }
}
