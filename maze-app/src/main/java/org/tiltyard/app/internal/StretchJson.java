package org.tiltyard.app.internal;

import java.util.function.LongFunction;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.reference.Stretch;

/** One stretch of a trajectory, as the command and the pages show it. */
public final class StretchJson {
  private StretchJson() {}

  /** Takes how to write a time, since JavaScript would round a number past 2^53. */
  public static JsonLine of(Stretch stretch, LongFunction<Object> time) {
    return new JsonLine()
        .with("begin", time.apply(stretch.begin()))
        .with("end", time.apply(stretch.end()))
        .with("tilt", stretch.tilt())
        .with("from", stretch.from())
        .with("to", stretch.to())
        .with("stop", stretch.stop());
  }
}
