package org.tiltyard.cli.internal.options;

import java.util.List;
import java.util.Optional;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;

/**
 * What {@code --count} found of one call, or of several together.
 *
 * @param repeatedOperations what the same call took when it was made again
 */
public record CallCost(
    long operations,
    long allocatedBytes,
    long peakBytes,
    int callDepth,
    boolean keepsState,
    long repeatedOperations) {
  /** The headings of {@link #cells}. */
  public static final List<String> HEADINGS = List.of("operations", "peak", "allocated", "depth");

  /** Returns the cost of both calls, one after the other. */
  public CallCost plus(CallCost other) {
    return new CallCost(
        operations + other.operations,
        allocatedBytes + other.allocatedBytes,
        Math.max(peakBytes, other.peakBytes),
        Math.max(callDepth, other.callDepth),
        keepsState || other.keepsState,
        repeatedOperations + other.repeatedOperations);
  }

  public void addTo(JsonLine json) {
    json.with("operations", operations)
        .with("allocated_bytes", allocatedBytes)
        .with("peak_bytes", peakBytes)
        .with("call_depth", callDepth)
        .with("keeps_state", keepsState);
    if (keepsState) {
      json.with("repeated_operations", repeatedOperations);
    }
  }

  public List<String> cells() {
    return List.of(
        Figures.exact(operations),
        Figures.bytes(peakBytes),
        Figures.bytes(allocatedBytes),
        Figures.exact(callDepth));
  }

  /** Returns words to follow the solver's name, if it keeps state. */
  public Optional<String> stateRemark() {
    return keepsState
        ? Optional.of(
            "keeps state: "
                + Figures.exact(operations)
                + " operations at first, and "
                + Figures.exact(repeatedOperations)
                + " when repeated")
        : Optional.empty();
  }

  public String inWords() {
    return String.format("%s operations (peak %s, allocated %s, call depth %s)", cells().toArray())
        + stateRemark().map(remark -> "; it " + remark).orElse("");
  }
}
