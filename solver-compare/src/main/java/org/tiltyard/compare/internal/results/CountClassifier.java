package org.tiltyard.compare.internal.results;

import com.google.common.collect.Lists;
import com.google.common.math.Stats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Finds the growth class of exact operation counts. Each class is fitted twice: as a constant plus
 * the class's term, and again with the next lower term added. The likeliest class is named only if
 * it fits well, and far better than every other class.
 */
final class CountClassifier {
  private static final int MIN_POINTS = 4;

  /**
   * Only this many of the largest sizes are fitted, because a growth class describes large sizes.
   */
  private static final int MAX_POINTS = 7;

  /** The natural logarithm of how many times likelier than its rivals a class must be. */
  private static final double MARGIN = 3;

  /**
   * Counts are exact, but the problems of two sizes differ by chance. A fit's error is therefore
   * taken to be at least this large.
   */
  private static final double LEAST_NOISE = 0.004;

  /** Counts that stay within this factor, with no pattern, are taken to be constant. */
  private static final double CONSTANT_SPREAD = 1.25;

  /**
   * One class's fit.
   *
   * @param worstError the largest error, as a share of the rise in cost from the first point to the
   *     last
   * @param share how much of the rise the class's own term makes
   */
  private record Candidate(
      GrowthClass growthClass, double likelihood, double worstError, double share) {
    boolean isDominant() {
      return share >= 0.5;
    }
  }

  private CountClassifier() {}

  static Optional<GrowthClass> classify(List<Growth.Point> all) {
    if (all.size() < MIN_POINTS) {
      return Optional.empty();
    }
    List<Growth.Point> points = all.subList(Math.max(0, all.size() - MAX_POINTS), all.size());
    if (spread(points.subList(points.size() - 3, points.size())) == 1) {
      return Optional.of(GrowthClass.CONSTANT);
    }
    List<Candidate> candidates = candidates(points);
    boolean isNearlyConstant = spread(points) < CONSTANT_SPREAD;
    if (candidates.isEmpty() || candidates.get(0).worstError() > 0.2) {
      return Optional.of(GrowthClass.CONSTANT).filter(constant -> isNearlyConstant);
    }
    // A small term of a higher class can fit any noise. So a candidate whose own term is not
    // dominant may win, but does not count as a rival to the others.
    return clearWinner(candidates.get(0), candidates)
        .or(
            () ->
                candidates.stream()
                    .filter(Candidate::isDominant)
                    .findFirst()
                    .flatMap(best -> clearWinner(best, candidates)))
        .filter(best -> fitsWell(best, isNearlyConstant))
        .map(Candidate::growthClass);
  }

  private static Optional<Candidate> clearWinner(Candidate best, List<Candidate> all) {
    boolean isClear =
        all.stream()
            .filter(other -> other.growthClass() != best.growthClass() && other.isDominant())
            .allMatch(other -> best.likelihood() - other.likelihood() >= MARGIN);
    return isClear ? Optional.of(best) : Optional.empty();
  }

  /** A small rise could be chance, so its points must follow the curve more closely. */
  private static boolean fitsWell(Candidate candidate, boolean isNearlyConstant) {
    return candidate.worstError() <= (isNearlyConstant ? 0.08 : 0.15);
  }

  /** Returns the fits in which the cost grows, the likeliest first. */
  private static List<Candidate> candidates(List<Growth.Point> points) {
    List<Candidate> candidates = new ArrayList<>();
    for (GrowthClass each : GrowthClass.growing()) {
      fit(points, List.of(GrowthClass.CONSTANT, each)).ifPresent(candidates::add);
      each.lowerTerm()
          .filter(lower -> points.size() > MIN_POINTS)
          .flatMap(lower -> fit(points, List.of(GrowthClass.CONSTANT, lower, each)))
          .ifPresent(candidates::add);
    }
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.likelihood()));
    return candidates;
  }

  private static Optional<Candidate> fit(List<Growth.Point> points, List<GrowthClass> terms) {
    Growth.Point first = points.get(0);
    Growth.Point last = points.get(points.size() - 1);
    double rise = last.cost() - first.cost();
    if (rise <= 0) {
      return Optional.empty();
    }
    // A fixed cost has no noise, so the expected noise depends on the part of the cost that has
    // grown. The power below 1 gives small problems more noise in proportion.
    ToDoubleFunction<Growth.Point> noise =
        point ->
            Math.pow(
                    Math.max(0, point.cost() - first.cost()) / rise + firstShare(points, rise), 0.7)
                * rise;
    CurveFit fit = CurveFit.of(points, terms, noise);
    double share = (fit.leadingAt(last.size()) - fit.leadingAt(first.size())) / rise;
    double squares =
        points.stream()
            .mapToDouble(
                point ->
                    Math.pow((point.cost() - fit.at(point.size())) / noise.applyAsDouble(point), 2))
            .sum();
    double error = Math.max(LEAST_NOISE, Math.sqrt(squares / (points.size() - terms.size())));
    double worstError =
        points.stream()
            .mapToDouble(point -> Math.abs(point.cost() - fit.at(point.size())) / rise)
            .max()
            .orElseThrow();
    // A lower term may be somewhat negative, as in a sort, but must not cancel the leading term.
    boolean isPlausible = share >= 0.1 && share <= 1.5;
    return isPlausible
        ? Optional.of(
            new Candidate(
                terms.get(terms.size() - 1),
                -points.size() * Math.log(error) - terms.size(),
                worstError,
                share))
        : Optional.empty();
  }

  /**
   * Estimates how much the cost had grown before the first point, as a share of the rise. The step
   * between the first two points stands in for that growth.
   */
  private static double firstShare(List<Growth.Point> points, double rise) {
    return Math.max(1e-4, Math.abs(points.get(1).cost() - points.get(0).cost()) / rise);
  }

  private static double spread(List<Growth.Point> points) {
    Stats costs = Stats.of(Lists.transform(points, Growth.Point::cost));
    return costs.max() / costs.min();
  }
}
