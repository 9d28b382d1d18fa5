package org.tiltyard.jump.internal.runs;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/** Treats a {@code long} as eight lanes of a byte each, so that one instruction does eight jobs. */
public final class ByteLanes {
  public static final int COUNT = Long.BYTES;

  /** A 1 in every lane. */
  static final long ONES = 0x0101010101010101L;

  private static final VarHandle VIEW =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private ByteLanes() {}

  /** Returns eight bytes, the first in the lowest lane. */
  static long load(byte[] bytes, int offset) {
    return (long) VIEW.get(bytes, offset);
  }

  static void store(byte[] bytes, int offset, long lanes) {
    VIEW.set(bytes, offset, lanes);
  }

  /** Returns 1 in each lane that has the bit at that position set, and 0 in the others. */
  static long select(long lanes, int position) {
    return (lanes >>> position) & ONES;
  }

  /**
   * Packs the bit at that position of each lane into eight bits, the lowest lane in the lowest bit.
   * The multiplication adds eight shifted copies, placed so that a different lane's bit from each
   * copy lands in the top byte.
   */
  public static int pack(long lanes, int position) {
    return (int) (((lanes & (ONES << position)) * (0x0102040810204080L >>> position)) >>> 56);
  }

  /** Returns the position of a direction's bit in {@link Maze#exits}. */
  static int positionOf(Direction direction) {
    return Integer.numberOfTrailingZeros(direction.bit());
  }
}
