package org.tiltyard.io.internal.grid;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How often one symbol occurs in a grid, and where first. */
final class SymbolCount {
  final String symbol;
  final int firstRow;
  final int firstCol;
  int cells;
  int rows;
  int cellsOnBorder;
  private int lastRow = -1;

  private SymbolCount(String symbol, int firstRow, int firstCol) {
    this.symbol = symbol;
    this.firstRow = firstRow;
    this.firstCol = firstCol;
  }

  /** Returns the counts by symbol, in the order of first appearance. */
  static Map<String, SymbolCount> of(List<String> rows, Symbols symbols) {
    Map<String, SymbolCount> counts = new LinkedHashMap<>();
    SymbolCount[] byCode = new SymbolCount[symbols.bound()];
    for (int row = 0; row < rows.size(); row++) {
      String codes = rows.get(row);
      for (int col = 0; col < codes.length(); col++) {
        char code = codes.charAt(col);
        if (byCode[code] == null) {
          byCode[code] = new SymbolCount(symbols.textOf(code), row, col);
          counts.put(symbols.textOf(code), byCode[code]);
        }
        byCode[code].add(
            row, row == 0 || col == 0 || row == rows.size() - 1 || col == codes.length() - 1);
      }
    }
    return counts;
  }

  private void add(int row, boolean isOnBorder) {
    cells++;
    cellsOnBorder += isOnBorder ? 1 : 0;
    rows += row == lastRow ? 0 : 1;
    lastRow = row;
  }
}
