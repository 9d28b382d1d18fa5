package org.tiltyard.io;

import java.math.BigDecimal;
import org.tiltyard.model.Cell;

/**
 * A line of a Moving AI {@code .scen} file.
 *
 * @param published the length of the shortest way if diagonal steps were allowed
 */
public record Scenario(Cell start, Cell goal, BigDecimal published) {}
