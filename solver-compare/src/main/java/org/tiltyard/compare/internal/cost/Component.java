package org.tiltyard.compare.internal.cost;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** One figure that is fitted by itself on one shape, such as the operations of a part of a line. */
final class Component {
  /** A model of the joint sizes must be this many times nearer than any with other terms. */
  private static final double CLEARLY_NEARER = 2;

  final Samples samples;

  /** Its file and line, or empty for a figure of the whole call. */
  final String place;

  private final Map<Sizes, Double> values;
  private final Precision precision;
  private final Map<Letter, Curve> curves = new EnumMap<>(Letter.class);
  private List<Term> terms = List.of();
  private double error;
  private double multiplied;

  /**
   * One way in which the letters may combine.
   *
   * @param prediction the figure at the joint sizes
   * @param multiplied the part of that prediction which comes from a product of letters
   */
  private record Model(List<Term> terms, double prediction, double multiplied) {}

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
    double highest = precision.noise() + (1 + precision.error()) * highestInSweeps();
    if (growing.isEmpty() && at(joint) <= highest) {
      terms = List.of(Term.ONE);
      return;
    }
    List<Model> models = new ArrayList<>();
    models.add(new Model(List.of(product), productAt(joint), productAt(joint)));
    models.add(
        new Model(
            growing.size() <= 1 ? List.of(product) : apart(growing, List.of()), sumAt(joint), 0));
    if (growing.size() > 1) {
      for (Set<Letter> pair : Sets.combinations(ImmutableSet.copyOf(growing), 2)) {
        double cross = crossTerm(List.copyOf(pair), joint);
        models.add(new Model(apart(growing, pair), sumAt(joint) + cross, cross));
      }
    }
    ToDoubleFunction<Model> distance = model -> Math.abs(model.prediction - at(joint));
    Model best = Collections.min(models, Comparator.comparingDouble(distance));
    // Where one letter's cost dwarfs the others, a sum and a product can both be near the figure.
    boolean hasRival =
        models.stream()
            .filter(model -> !Set.copyOf(model.terms).equals(Set.copyOf(best.terms)))
            .anyMatch(
                model ->
                    distance.applyAsDouble(model) <= CLEARLY_NEARER * distance.applyAsDouble(best));
    if (!hasRival && missOf(best.prediction, joint) <= precision.error()) {
      error = Math.max(error, missOf(best.prediction, joint));
      terms = best.terms;
      multiplied = best.multiplied;
    }
  }

  /** Returns a term for each of the letters, but one product for those that go together. */
  private List<Term> apart(List<Letter> letters, Collection<Letter> together) {
    return letters.stream()
        .map(
            own ->
                Term.of(
                    letter ->
                        letter == own || (together.contains(own) && together.contains(letter))
                            ? orderIn(letter)
                            : Order.CONSTANT))
        .distinct()
        .toList();
  }

  /** In a product of two letters, the second one's rise is multiplied by the first one's growth. */
  private double crossTerm(List<Letter> pair, Sizes sizes) {
    Letter first = pair.get(0);
    Letter second = pair.get(1);
    double growth =
        orderIn(first).at((double) sizes.get(first))
            / orderIn(first).at((double) base().get(first));
    return (growth - 1) * (at(base().with(second, sizes.get(second))) - at(base()));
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

  /**
   * Returns whether each sweep that has a growth shows it: its last three rise, to that factor
   * times its first.
   */
  boolean risesSteadily(ToDoubleFunction<List<Sizes>> factor) {
    return curves.keySet().stream()
        .filter(letter -> !orderIn(letter).equals(Order.CONSTANT))
        .map(letter -> requireNonNull(samples.sweeps().get(letter)))
        .allMatch(
            sweep ->
                at(requireNonNull(Iterables.getLast(sweep)))
                        >= factor.applyAsDouble(sweep) * at(sweep.get(0))
                    && Comparators.isInStrictOrder(
                        sweep.subList(sweep.size() - 3, sweep.size()),
                        Comparator.comparingDouble(this::at)));
  }

  /** A ball's steps are E*S where the events leave time for them, but are never more than T. */
  boolean isCappedByTime() {
    return samples
        .shortGaps()
        .filter(sizes -> at(sizes) - owedToTimeAlone(sizes) < 0.3 * multiplied)
        .isPresent();
  }

  /**
   * A loop over the seconds may cost a little more in a second when the ball rolls, which is T +
   * E*S.
   */
  private double owedToTimeAlone(Sizes sizes) {
    Term time = Term.of(letter -> letter == Letter.T ? orderIn(letter) : Order.CONSTANT);
    if (time.equals(Term.ONE) || !terms.contains(time)) {
      return 0;
    }
    Sizes longer = requireNonNull(samples.sweeps().get(Letter.T)).get(1);
    return time.at(sizes) * (at(longer) - at(base())) / (time.at(longer) - time.at(base()));
  }

  /**
   * Returns whether the figure, though it follows no order, does not outgrow the sum of those
   * terms.
   */
  boolean staysWithin(List<Term> bounds) {
    // E*log(S) is within E + S^2 along each sweep, but is within neither term.
    boolean isSum =
        samples
            .joint()
            .filter(
                joint -> at(joint) <= precision.noise() + (1 + precision.error()) * sumAt(joint))
            .isPresent();
    if (!isSum
        && curves.size() > 1
        && Stream.concat(Stream.of(Term.ONE), bounds.stream())
            .noneMatch(
                bound ->
                    curves.keySet().stream()
                        .noneMatch(letter -> keepsOutgrowing(letter, bound.in(letter))))) {
      return false;
    }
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

  /** A figure that only wavers, as a hash table's collisions do, does not keep rising. */
  private boolean keepsOutgrowing(Letter letter, Order bound) {
    List<Curve.Point> points = along(letter);
    return requireNonNull(curves.get(letter))
        .order()
        .map(own -> own.compareTo(bound) > 0)
        .orElseGet(
            () ->
                outgrows(points, bound)
                    && Comparators.isInStrictOrder(
                        points.subList(Math.max(0, points.size() - 3), points.size()),
                        Comparator.comparingDouble(
                            point -> point.value() / bound.at(point.size()))));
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
