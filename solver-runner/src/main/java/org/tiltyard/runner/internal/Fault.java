package org.tiltyard.runner.internal;

import com.google.common.base.Ascii;
import org.tiltyard.io.internal.print.Printable;

/** A solver failed. Code decides by the {@link Kind}, and only {@link #explanation} has words. */
public final class Fault extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int MAX_MESSAGE = 4000;

  /** What happened, the verdict that it earns, and its sentence, in which %s is the detail. */
  public enum Kind {
    WRONG_ANSWER(Verdict.WA, "%s"),
    NOT_AN_ANSWER(Verdict.WA, "it answered %s"),
    DECLINED(Verdict.NA, "%s"),
    DOES_NOT_BUILD(Verdict.CE, "%s"),
    MISSING(Verdict.CE, "no solver is named %s"),
    CRASHED_AT_START(Verdict.RTE, "%s"),
    EXCEPTION(Verdict.RTE, "it threw %s"),
    STACK_OVERFLOW(Verdict.RTE, "its calls went too deep, and the stack overflowed\n%s"),
    EXITED(Verdict.RTE, "it exited with status %s before it answered"),
    OUTPUT_LIMIT(Verdict.RTE, "it printed over %s MB in one case"),
    GARBLED_ANSWER(Verdict.RTE, "something printed into the middle of its answer"),
    STRAY_THREAD(Verdict.RTE, "it left the thread \"%s\" running; end it before returning"),
    STRAY_PROCESS(Verdict.RTE, "it left another process running; end it before returning"),
    OUT_OF_MEMORY(Verdict.MLE, "it ran out of memory"),
    MEMORY_LIMIT(Verdict.MLE, "it used over %s MB"),
    TIME_LIMIT(Verdict.TLE, "it took over %s"),
    OUT_OF_TURN(Verdict.TLE, "it used up the time that this run can spare for one group"),
    STALLED(Verdict.TLE, "it neither answered nor computed for %s"),
    TOO_MANY_STEPS(Verdict.TLE, "not run: by its own estimate it would take %s steps"),
    COUNT_LIMIT(Verdict.TLE, "it took over %s"),
    OVER_BUDGET(Verdict.TLE, "it took %s"),
    UNCOUNTABLE(
        Verdict.TLE,
        "some of its code cannot be counted, so it passes no budget; split its longest method"),
    STOPPED_BY_WATCHDOG(Verdict.TLE, "stopped after %s s");

    private final Verdict verdict;
    private final String sentence;

    Kind(Verdict verdict, String sentence) {
      this.verdict = verdict;
      this.sentence = sentence;
    }

    /** Returns whether another try, on a quieter machine, could end otherwise. */
    public boolean isTimeOut() {
      return this == TIME_LIMIT || this == STALLED || this == STOPPED_BY_WATCHDOG;
    }

    /** Returns whether a host that reports this can go on to the next case without a restart. */
    public boolean leavesHostUsable() {
      return this == EXCEPTION
          || this == DECLINED
          || this == STACK_OVERFLOW
          || this == TOO_MANY_STEPS
          || this == COUNT_LIMIT;
    }
  }

  private final Kind kind;
  private final String detail;

  public Fault(Kind kind) {
    this(kind, "");
  }

  public Fault(Kind kind, Object detail) {
    super(null, null, false, false);
    this.kind = kind;
    this.detail = Ascii.truncate(detail.toString(), MAX_MESSAGE, "...");
  }

  public Kind kind() {
    return kind;
  }

  public String detail() {
    return detail;
  }

  public Verdict verdict() {
    return kind.verdict;
  }

  /** Returns the message for the solver's author. */
  public String explanation() {
    return Printable.text(kind.sentence.replace("%s", detail).strip());
  }

  @Override
  public String getMessage() {
    return explanation();
  }
}
