package org.tiltyard.compare.internal.cost;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** One figure that is fitted by itself on one shape, such as the operations of a part of a line. */
final class Component {
  final Samples samples;

  /** Its file and line, or empty for a figure of the whole call. */
  final String place;

  private final Map<Sizes, Double> values;
  private final Precision precision;
  private final Map<Letter, Curve> curves = new EnumMap<>(Letter.class);
  private List<Term> terms = List.of();
  private double error;

  /** A size that the values lack has the value 0. */
  Component(Samples samples, String place, Map<Sizes, Double> values, Precision precision) {
    this.samples = samples;
    this.place = place;
    this.values = values;
    this.precision = precision;
    samples
        .sweeps()
        .keySet()
        .forEach(letter -> curves.put(letter, Curve.through(along(letter), precision)));
    error = curves.values().stream().mapToDouble(Curve::error).max().orElse(0);
    if (curves.values().stream().allMatch(curve -> curve.order().isPresent())) {
      combineSweeps();
    }
  }

  /**
   * The sweeps cannot tell E*S from E + S. The joint sizes can, and none of the curves has seen
   * them.
   */
  private void combineSweeps() {
    Term product = Term.of(this::orderIn);
    List<Letter> growing =
        curves.keySet().stream().filter(letter -> !orderIn(letter).equals(Order.CONSTANT)).toList();
    if (samples.joint().isEmpty()) {
      terms = growing.size() <= 1 ? List.of(product) : List.of();
      return;
    }
    Sizes joint = samples.joint().get();
    double asProduct = missOf(productAt(joint), joint);
    double asSum = missOf(sumAt(joint), joint);
    boolean isFlat =
        growing.isEmpty()
            && at(joint) <= precision.noise() + (1 + precision.error()) * highestInSweeps();
    if (isFlat || Math.min(asProduct, asSum) <= precision.error()) {
      error = Math.max(error, isFlat ? 0 : Math.min(asProduct, asSum));
      terms =
          asProduct <= asSum || growing.size() <= 1
              ? List.of(product)
              : growing.stream()
                  .map(only -> Term.of(letter -> letter == only ? orderIn(letter) : Order.CONSTANT))
                  .toList();
    }
  }

  private double highestInSweeps() {
    return samples.sweeps().values().stream()
        .flatMap(List::stream)
        .mapToDouble(this::at)
        .max()
        .orElse(0);
  }

  private Order orderIn(Letter letter) {
    return Optional.ofNullable(curves.get(letter)).flatMap(Curve::order).orElse(Order.CONSTANT);
  }

  private Sizes base() {
    return samples.sweeps().values().iterator().next().get(0);
  }

  private DoubleStream aloneAt(Sizes sizes) {
    return curves.keySet().stream()
        .map(letter -> base().with(letter, sizes.get(letter)))
        .mapToDouble(alone -> samples.calls().containsKey(alone) ? at(alone) : at(base()));
  }

  private double productAt(Sizes sizes) {
    double atBase = at(base());
    return atBase == 0
        ? 0
        : aloneAt(sizes).reduce(atBase, (product, value) -> product * value / atBase);
  }

  private double sumAt(Sizes sizes) {
    return at(base()) + aloneAt(sizes).map(value -> value - at(base())).sum();
  }

  private double missOf(double predicted, Sizes sizes) {
    return Math.max(0, Math.abs(predicted - at(sizes)) - precision.noise())
        / Math.max(at(sizes), precision.noise());
  }

  double at(Sizes sizes) {
    return values.getOrDefault(sizes, 0.0);
  }

  List<Curve.Point> along(Letter letter) {
    return requireNonNull(samples.sweeps().get(letter)).stream()
        .map(sizes -> new Curve.Point((double) sizes.get(letter), at(sizes)))
        .toList();
  }

  /** Returns none if its growth is undecided. */
  List<Term> terms() {
    return terms;
  }

  double error() {
    return error;
  }

  /**
   * Returns the product of each sweep's order or, where that is undecided, its measured exponent.
   */
  Term measured() {
    return Term.of(
        letter ->
            curves.containsKey(letter)
                ? curves
                    .get(letter)
                    .order()
                    .orElse(new Order(Math.round(10 * curves.get(letter).exponent()) / 10.0, 0))
                : Order.CONSTANT);
  }

  boolean hasEveryOrder() {
    return curves.values().stream().allMatch(curve -> curve.order().isPresent());
  }

  /** A ball's steps are E*S where the events leave time for them, but are never more than T. */
  boolean isCappedByTime() {
    return samples.shortGaps().filter(sizes -> at(sizes) < 0.3 * productAt(sizes)).isPresent();
  }

  /**
   * Returns whether the figure, though it follows no order, does not outgrow the sum of those
   * terms.
   */
  boolean staysWithin(List<Term> bounds) {
    for (Letter letter : curves.keySet()) {
      Order bound =
          bounds.stream()
              .map(term -> term.in(letter))
              .max(Comparator.naturalOrder())
              .orElse(Order.CONSTANT);
      Optional<Order> own = curves.get(letter).order();
      if (own.isPresent() ? own.get().compareTo(bound) > 0 : outgrows(along(letter), bound)) {
        return false;
      }
    }
    ToDoubleFunction<Sizes> ratio =
        sizes -> at(sizes) / (1 + bounds.stream().mapToDouble(term -> term.at(sizes)).sum());
    return samples.joint().stream()
        .allMatch(
            joint ->
                at(joint) <= precision.noise()
                    || ratio.applyAsDouble(joint)
                        <= 2
                            * samples.sweeps().entrySet().stream()
                                .flatMap(
                                    sweep ->
                                        sweep.getValue().stream()
                                            .filter(
                                                sizes ->
                                                    sizes.equals(base())
                                                        || sizes.get(sweep.getKey())
                                                            < joint.get(sweep.getKey())))
                                .mapToDouble(ratio)
                                .max()
                                .orElse(0));
  }

  private boolean outgrows(List<Curve.Point> points, Order bound) {
    if (!Curve.isWideEnough(points)) {
      return true;
    }
    Curve.Point last = points.get(points.size() - 1);
    double earlier =
        points.stream()
            .filter(point -> 3.9 * point.size() <= last.size())
            .mapToDouble(point -> point.value() / bound.at(point.size()))
            .max()
            .orElse(0);
    return last.value()
        > precision.noise() + (1 + precision.shortfall()) * earlier * bound.at(last.size());
  }
}
