package org.tiltyard.io.internal.content;

import java.util.List;
import java.util.Optional;
import org.tiltyard.model.Cell;

/** The balls, blockers and holes that a file gives. A file of one ball has a start instead. */
public record Pieces(Optional<List<Cell>> balls, List<Cell> blockers, List<Cell> holes) {
  public static final Pieces NONE = new Pieces(Optional.empty(), List.of(), List.of());
}
