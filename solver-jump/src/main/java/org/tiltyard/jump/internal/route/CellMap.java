package org.tiltyard.jump.internal.route;

/**
 * A map from cells to numbers. It begins as a small hash table, and becomes an array over the whole
 * maze once it has so many entries that allocating the array costs only constant time for each
 * entry.
 */
public final class CellMap {
  public static final int ABSENT = -1;

  /** Clearing this many cells of the array takes about as long as one entry of the hash table. */
  private static final int CELLS_PER_ENTRY = 64;

  private static final int CACHED_CELLS = 1 << 20;
  private static final int SMALL_MAZE = 1 << 12;

  private final int cellCount;

  /**
   * As a hash table, each slot is two ints: a cell and then its number. As an array, it has a
   * number for each cell. Cells and numbers are stored plus 1, so that 0 means empty.
   */
  private int[] table;

  private boolean isHashing = true;
  private int size;

  public CellMap(int cellCount) {
    this.cellCount = cellCount;
    table = new int[0];
    rebuild(64);
  }

  public int get(int cell) {
    return isHashing ? table[slotOf(cell) + 1] - 1 : table[cell] - 1;
  }

  /** Adds a cell, or gives it another number, which only makes the table grow a little sooner. */
  public void put(int cell, int number) {
    store(cell, number);
    if (isHashing && 4 * ++size > table.length) {
      rebuild(4 * table.length);
    }
  }

  private void store(int cell, int number) {
    if (isHashing) {
      int slot = slotOf(cell);
      table[slot] = cell + 1;
      table[slot + 1] = number + 1;
    } else {
      table[cell] = number + 1;
    }
  }

  private int slotOf(int cell) {
    // The top bits of this product spread even a column's cells, which are a fixed stride apart.
    int slot = ((cell * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(table.length - 1)) & ~1;
    while (table[slot] != 0 && table[slot] != cell + 1) {
      slot = (slot + 2) & (table.length - 1);
    }
    return slot;
  }

  private void rebuild(int length) {
    int[] old = table;
    // An array that fits in the cache is cheaper, so the map switches to it sooner.
    int cellsPerEntry = cellCount <= CACHED_CELLS ? 8 * CELLS_PER_ENTRY : CELLS_PER_ENTRY;
    isHashing = Math.max(size * cellsPerEntry, SMALL_MAZE) < cellCount;
    table = new int[isHashing ? length : cellCount];
    for (int slot = 0; slot < old.length; slot += 2) {
      if (old[slot] != 0) {
        store(old[slot] - 1, old[slot + 1] - 1);
      }
    }
  }
}
