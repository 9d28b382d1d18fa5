package org.tiltyard.compare.internal.experiment;

import com.google.common.base.Joiner;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.RouteRules;

/**
 * What the user asked to have measured. What is empty is left to the catalog.
 *
 * @param countsOnly whether nothing is timed
 * @param files the user's own problems, as files, folders and patterns
 */
public record Experiment(
    boolean quick,
    boolean countsOnly,
    List<Path> files,
    List<SweepRange> sweeps,
    List<String> shapes,
    Optional<RouteRules> rules) {
  public Experiment {
    if (sweeps.stream().map(SweepRange::axis).distinct().count() < sweeps.size()) {
      throw new InvalidProblemException(
          "two sweeps have the same axis; give one range that covers both");
    }
  }

  /** Counts on the user's own sweeps need no other workload to stand beside. */
  public boolean hasHeadline() {
    return !countsOnly || sweeps.isEmpty();
  }

  /** The user's files take the place of all generated mazes, unless some were asked for too. */
  public boolean isOfFilesAlone() {
    return !files.isEmpty() && sweeps.isEmpty() && shapes.isEmpty();
  }

  public List<String> shapesOr(List<String> usual) {
    return shapes.isEmpty() ? usual : shapes.stream().distinct().toList();
  }

  /** Refuses what the problem's catalog does not offer. */
  void check(WorkloadCatalog catalog) {
    ProblemKind<?> problem = catalog.kind();
    for (SweepRange sweep : sweeps) {
      refuseUnless(
          catalog.axes().contains(sweep.axis()),
          problem + " has no " + sweep.axis() + " to sweep; it has " + listed(catalog.axes()));
    }
    for (String shape : shapes) {
      refuseUnless(
          catalog.shapes().contains(shape),
          problem + " has no shape " + Quoted.of(shape) + "; it has " + listed(catalog.shapes()));
    }
    refuseUnless(
        rules.isEmpty() || catalog.hasRules(),
        problem + " has no rules to choose; --moves, --arrive and --minimize need --problem route");
    refuseUnless(
        !countsOnly || catalog.isCounted(),
        "solvers for " + problem + " cannot be counted; leave out --count");
    refuseUnless(
        countsOnly || catalog.benchmark().isPresent(),
        "solvers for " + problem + " cannot be timed; bench --count counts them");
    refuseUnless(
        rules.isEmpty() || !isOfFilesAlone(),
        "a file is measured under its own rules; leave out --moves, --arrive and --minimize, and"
            + " give \"moves\", \"arrive\" and \"minimize\" in a JSON file");
  }

  private static void refuseUnless(boolean isOffered, String message) {
    if (!isOffered) {
      throw new InvalidProblemException(message);
    }
  }

  private static String listed(Collection<?> known) {
    return known.isEmpty() ? "none" : Joiner.on(", ").join(known);
  }

  /**
   * Returns the methods that time one size of a sweep. Every size is counted, but a time costs a
   * JVM. So the usual sweeps time every third size, and under --quick only their ends.
   */
  public List<String> methodsAt(long size, SweepRange sweep, List<String> methods) {
    List<Long> sizes = sweep.sizes();
    int fromEnd = sizes.size() - 1 - sizes.indexOf(size);
    boolean isEnd = size == sweep.from() || fromEnd == 0;
    boolean isTimed =
        sweeps.isEmpty()
            ? isEnd || (!quick && fromEnd % 3 == 0)
            : isEnd || !quick || fromEnd % 3 == 0;
    return isTimed ? methods : List.of();
  }
}
