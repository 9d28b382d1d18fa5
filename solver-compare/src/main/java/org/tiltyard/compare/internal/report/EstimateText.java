package org.tiltyard.compare.internal.report;

import java.util.Locale;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.io.internal.print.Figures;

/** Figures with their uncertainty, as text. */
final class EstimateText {
  private EstimateText() {}

  static String time(Estimate micros) {
    double percent = 100 * (micros.spread() - 1);
    String spread =
        Double.isNaN(percent)
            ? ""
            : percent < 100 ? " +-" + Figures.count(percent) + "%" : " (rough)";
    return Figures.duration(micros.value() / 1e6) + spread;
  }

  static String ratio(Estimate ratio) {
    String interval =
        Double.isNaN(ratio.spread())
            ? ""
            : " ("
                + Figures.threeDigits(ratio.value() / ratio.spread())
                + " to "
                + Figures.threeDigits(ratio.value() * ratio.spread())
                + ")";
    return Figures.threeDigits(ratio.value()) + "x" + interval;
  }

  static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }
}
