package org.tiltyard.compare.internal.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.cost.Letter;

/**
 * What one solver costs, and where.
 *
 * @param rules the rules under which it was counted; empty if the problem has no choice of rules
 * @param work the growth of its operations, and in Python also of the work inside built-ins
 * @param counted the growth of its operations alone, which differs from that only in Python
 * @param range the sizes that were counted, in words
 * @param example the call whose figures the lines have
 * @param lines each line that ran on any problem, by file and number
 * @param memory the memory along each size, on the shape where its peak is highest
 * @param doublings the operations along each sweep; none in what an earlier release stored
 * @param remark why the counts may differ from run to run, to follow the solver's name; or empty
 */
public record CostProfile(
    String solver,
    String language,
    String rules,
    Formula work,
    Formula counted,
    Formula peakBytes,
    Formula allocatedBytes,
    Formula callDepth,
    String range,
    Call example,
    List<Line> lines,
    List<MemoryPoint> memory,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Doubling> doublings,
    String remark) {
  /** The peak is not measured more finely than this, and a logarithmic axis has no zero. */
  public static final int LEAST_BYTES = 1000;

  /**
   * Java's peak is sampled among the JVM's own objects, so a small difference may be chance.
   * Python's peak is exact.
   */
  public static boolean areClearlyDifferentPeaks(long one, long other, boolean isJava) {
    return isJava
        ? Math.max(one, other) > 1.5 * Math.min(one, other) + 4 * LEAST_BYTES
        : Math.abs(one - other) > LEAST_BYTES;
  }

  /**
   * One call, from the state that the solver has when it is newly loaded.
   *
   * @param problem its sizes and shape, in words
   * @param keepsState whether any call that was made again did clearly other work
   * @param repeatedOperations what this call took when it was made again
   */
  public record Call(
      String problem,
      long operations,
      long allocatedBytes,
      long peakBytes,
      int callDepth,
      boolean keepsState,
      long repeatedOperations) {}

  /**
   * One source line, with the library code that it calls. The lines' operations add up to the
   * call's.
   *
   * @param file its path: for Java the package's folders and the file, for Python within the
   *     submission
   * @param terms its growth on the worst shape, or none if that is undecided
   */
  public record Line(String file, int line, long executions, long operations, List<String> terms) {}

  /** The memory of one call in the sweep of a letter. */
  public record MemoryPoint(
      Letter letter, long size, long allocatedBytes, long peakBytes, int callDepth) {}

  /**
   * The operations at the largest sizes of one sweep.
   *
   * @param step how the sizes grow from one figure to the next, in words
   * @param largest the sizes of the last figure, in words
   */
  public record Doubling(String step, String shape, String largest, List<Long> operations) {}

  /** Returns whether it has a range of sizes, which a profile of one problem has not. */
  public boolean hasGrowth() {
    return !range.isEmpty();
  }
}
