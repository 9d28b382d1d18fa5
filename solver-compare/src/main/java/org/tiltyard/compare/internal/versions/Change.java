package org.tiltyard.compare.internal.versions;

import com.google.common.base.Ascii;

/** What paired rounds say of a new version's time. */
public enum Change {
  FASTER,
  SLOWER,
  SAME,
  UNSURE;

  /** Takes the new time over the old, and the share within which two times count as the same. */
  static Change of(MedianInterval ratio, double threshold) {
    double most = 1 + threshold;
    if (ratio.low() >= 1 / most && ratio.high() <= most) {
      return SAME;
    }
    if (ratio.low() > 1 && ratio.median() > most) {
      return SLOWER;
    }
    return ratio.high() < 1 && ratio.median() < 1 / most ? FASTER : UNSURE;
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
