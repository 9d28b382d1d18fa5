package org.tiltyard.app.internal.picture;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.tiltyard.model.Cell;

/** Writes numbers for SVG: short, and the same in every locale. */
final class SvgNumbers {
  private SvgNumbers() {}

  static String point(Cell cell) {
    return cell.col() + " " + cell.row();
  }

  static String of(double value) {
    return of(value, 2);
  }

  static String of(double value, int decimals) {
    return BigDecimal.valueOf(value)
        .setScale(decimals, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
