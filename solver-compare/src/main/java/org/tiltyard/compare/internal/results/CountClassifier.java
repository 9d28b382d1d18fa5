package org.tiltyard.compare.internal.results;

import com.google.common.collect.Lists;
import com.google.common.math.Stats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Names the class of exact counts. Each class is fitted with a fixed cost, and again with its next
 * lower term. The likeliest is named if it fits well, and far better than every other.
 */
final class CountClassifier {
  private static final int MIN_POINTS = 4;

  /** A class is about large sizes. */
  private static final int MAX_POINTS = 7;

  /** The natural logarithm of how many times likelier than the next a class must be. */
  private static final double MARGIN = 3;

  /**
   * Counts are exact, but the problems of two sizes differ by chance. No fit counts as closer than
   * this.
   */
  private static final double LEAST_NOISE = 0.004;

  /** Counts that stay within this factor, with no pattern, are level. */
  private static final double LEVEL = 1.25;

  /**
   * One class's fit.
   *
   * @param misfit the worst error, as a share of the whole rise
   * @param share how much of the rise the class's own term makes
   */
  private record SolverIdentity(
      GrowthClass growthClass, double likelihood, double misfit, double share) {
    boolean isLed() {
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
    List<SolverIdentity> candidates = candidates(points);
    boolean isLevel = spread(points) < LEVEL;
    if (candidates.isEmpty() || candidates.get(0).misfit() > 0.2) {
      return Optional.of(GrowthClass.CONSTANT).filter(constant -> isLevel);
    }
    // A slight term of a higher class fits any noise. It may win outright, but casts no doubt.
    return clearWinner(candidates.get(0), candidates)
        .or(
            () ->
                candidates.stream()
                    .filter(SolverIdentity::isLed)
                    .findFirst()
                    .flatMap(best -> clearWinner(best, candidates)))
        .filter(best -> fitsWell(best, isLevel))
        .map(SolverIdentity::growthClass);
  }

  private static Optional<SolverIdentity> clearWinner(
      SolverIdentity best, List<SolverIdentity> all) {
    boolean isClear =
        all.stream()
            .filter(other -> other.growthClass() != best.growthClass() && other.isLed())
            .allMatch(other -> best.likelihood() - other.likelihood() >= MARGIN);
    return isClear ? Optional.of(best) : Optional.empty();
  }

  /** A small rise could be chance, so it must follow the curve more closely. */
  private static boolean fitsWell(SolverIdentity candidate, boolean isLevel) {
    return candidate.misfit() <= (isLevel ? 0.08 : 0.15);
  }

  /** Returns the fits in which the cost grows, the likeliest first. */
  private static List<SolverIdentity> candidates(List<Growth.Point> points) {
    List<SolverIdentity> candidates = new ArrayList<>();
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

  private static Optional<SolverIdentity> fit(List<Growth.Point> points, List<GrowthClass> terms) {
    Growth.Point first = points.get(0);
    Growth.Point last = points.get(points.size() - 1);
    double rise = last.cost() - first.cost();
    if (rise <= 0) {
      return Optional.empty();
    }
    // A fixed cost is exact, so the noise goes with the part that has grown. Small problems have
    // more of it.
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
    double misfit =
        points.stream()
            .mapToDouble(point -> Math.abs(point.cost() - fit.at(point.size())) / rise)
            .max()
            .orElseThrow();
    // A lower term may be somewhat negative, as in a sort, but must not cancel the leading one.
    boolean isSound = share >= 0.1 && share <= 1.5;
    return isSound
        ? Optional.of(
            new SolverIdentity(
                terms.get(terms.size() - 1),
                -points.size() * Math.log(error) - terms.size(),
                misfit,
                share))
        : Optional.empty();
  }

  /** The first step stands in for how much had grown before the first point. */
  private static double firstShare(List<Growth.Point> points, double rise) {
    return Math.max(1e-4, Math.abs(points.get(1).cost() - points.get(0).cost()) / rise);
  }

  private static double spread(List<Growth.Point> points) {
    Stats costs = Stats.of(Lists.transform(points, Growth.Point::cost));
    return costs.max() / costs.min();
  }
}
