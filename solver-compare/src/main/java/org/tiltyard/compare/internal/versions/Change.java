package org.tiltyard.compare.internal.versions;

import com.google.common.base.Ascii;
import org.tiltyard.compare.internal.results.Estimate;

/** What paired rounds say of a new version's time. */
public enum Change {
  FASTER,
  SLOWER,
  SAME,
  UNSURE;

  /** Takes the new time over the old, and the share within which two times count as the same. */
  static Change of(Estimate ratio, double threshold) {
    double distance = Math.abs(ratio.logMean());
    if (distance + Math.log(ratio.spread()) <= Math.log1p(threshold)) {
      return SAME;
    }
    if (distance <= Math.log1p(threshold) || !(distance > Math.log(ratio.spread()))) {
      return UNSURE;
    }
    return ratio.logMean() > 0 ? SLOWER : FASTER;
  }

  /**
   * A look after every round gives chance several tries, so an early stop needs more than the last
   * look.
   */
  static boolean isClear(Estimate ratio, double threshold) {
    Change change = of(ratio, threshold);
    return change == SAME
        || (change != UNSURE
            && Math.abs(ratio.logMean()) - Math.log(ratio.spread()) > Math.log1p(threshold / 2));
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
