package org.tiltyard.runner.internal;

import com.google.common.base.Splitter;
import java.util.List;

/**
 * What a solver answered, and how many operations that took: bytecode instructions in Java, and
 * lines in Python.
 */
public record Counted(String answer, long operations, Doubt doubt) {
  /** Why the number may not be the same every time. */
  public enum Doubt {
    NONE(""),
    RANDOM("uses random numbers or the clock, so its count may differ from run to run"),
    THREADS("uses threads, so its count is rough and may differ from run to run"),
    INCOMPLETE("has code that could not be counted, so its count is too low");

    private final String remark;

    Doubt(String remark) {
      this.remark = remark;
    }

    /** Returns words to follow the solver's name. */
    public String remark() {
      return remark;
    }
  }

  /** Reads what {@link #encode} or {@code host.py} wrote. */
  public static Counted decode(String reply) {
    List<String> parts = Splitter.on(' ').limit(3).splitToList(reply);
    return new Counted(parts.get(2), Long.parseLong(parts.get(0)), Doubt.valueOf(parts.get(1)));
  }

  public String encode() {
    return operations + " " + doubt.name() + " " + answer;
  }
}
