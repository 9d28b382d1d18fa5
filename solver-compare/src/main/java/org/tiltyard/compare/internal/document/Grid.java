package org.tiltyard.compare.internal.document;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects a table cell by cell. Rows and columns stand in the order of their first cells. */
public final class Grid {
  private final Set<String> columns = new LinkedHashSet<>();
  private final Map<String, Map<String, String>> rows = new LinkedHashMap<>();

  /** An empty cell gives its column a place, but makes no row. */
  public void put(String row, String column, String cell) {
    columns.add(column);
    if (!cell.isEmpty()) {
      rows.computeIfAbsent(row, name -> new HashMap<>()).put(column, cell);
    }
  }

  /** Takes the heading over the rows' names. */
  public Table toTable(String corner) {
    List<List<String>> cells = new ArrayList<>();
    rows.forEach(
        (name, row) ->
            cells.add(Table.row(name, columns.stream().map(each -> row.getOrDefault(each, "")))));
    return new Table(Table.row(corner, columns.stream()), cells);
  }
}
