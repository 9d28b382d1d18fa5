package org.tiltyard.compare.internal.experiment;

import com.google.common.base.Joiner;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.RouteRules;

/**
 * What the user asked to have measured. What is empty is left to the catalog.
 *
 * @param countsOnly whether nothing is timed
 * @param files the user's own problems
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

  public static Experiment usual(boolean quick) {
    return new Experiment(quick, false, List.of(), List.of(), List.of(), Optional.empty());
  }

  /** Counts on the user's own sweeps need no other workload to stand beside. */
  boolean hasHeadline() {
    return !countsOnly || sweeps.isEmpty();
  }

  List<String> shapesOr(List<String> usual, Collection<String> known) {
    for (String shape : shapes) {
      if (!known.contains(shape)) {
        throw new InvalidProblemException(
            "there is no shape "
                + Quoted.of(shape)
                + "; the known ones are "
                + String.join(", ", known));
      }
    }
    return shapes.isEmpty() ? usual : shapes.stream().distinct().toList();
  }

  /** Refuses what only another problem has. */
  void check(ProblemKind<?> problem, Set<SweepRange.Axis> axes) {
    for (SweepRange sweep : sweeps) {
      if (!axes.contains(sweep.axis())) {
        throw new InvalidProblemException(
            problem
                + " has no "
                + sweep.axis()
                + " to sweep; it has "
                + Joiner.on(", ").join(axes));
      }
    }
    if (rules.isPresent() && problem != ProblemKind.ROUTE) {
      throw new InvalidProblemException(
          "--moves, --arrive and --minimize are a route's rules; add --problem route");
    }
  }

  /**
   * Returns the methods that time one size of a sweep. Every size is counted, but a time costs a
   * JVM. So the usual sweeps time every third size, and under --quick only their ends.
   */
  List<String> methodsAt(long size, SweepRange sweep, List<String> methods) {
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
