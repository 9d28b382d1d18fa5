package org.tiltyard.compare.internal.cost;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.runner.internal.Counted;

/**
 * The least formula that one figure, such as a line's operations, outgrows on no sweep. Every
 * candidate is tried against every sweep, and one sweep is enough to refute it.
 */
final class Bound {
  private static final ImmutableList<Order> ORDERS =
      Stream.concat(
              Stream.of(new Order(0.5, 0), new Order(1.5, 0)),
              IntStream.rangeClosed(0, 6)
                  .boxed()
                  .flatMap(power -> Stream.of(new Order(power, 0), new Order(power, 1))))
          .sorted()
          .collect(toImmutableList());

  /** Each term that has those orders, but T at most squared. The simpler come first. */
  private static final ImmutableList<Term> TERMS =
      Lists.cartesianProduct(ORDERS.subList(0, ORDERS.indexOf(new Order(2, 1))), ORDERS, ORDERS)
          .stream()
          .map(orders -> new Term(orders.get(0), orders.get(1), orders.get(2)))
          .collect(toImmutableList());

  /** Its file and line, or empty for a figure of the whole call. */
  final String place;

  final ToDoubleFunction<Counted> figure;

  /** The terms, or none if every candidate was refuted. */
  final List<Term> terms;

  private final Precision precision;
  private final Map<Samples, Trend> trends = new LinkedHashMap<>();

  /** For each stride, the order on the shape where the figure grows fastest. */
  private final Map<Stride, Order> steepest = new EnumMap<>(Stride.class);

  Bound(String place, List<Samples> sweeps, ToDoubleFunction<Counted> figure, Precision precision) {
    this.place = place;
    this.figure = figure;
    this.precision = precision;
    for (Samples sweep : sweeps) {
      Trend trend = trendOf(sweep);
      trends.put(sweep, trend);
      steepest.merge(sweep.stride(), judged(trend.order(), sweep.stride()), Comparators::max);
    }
    List<Term> found = least(TERMS.stream().map(List::of)).map(this::leastWithin).orElse(List.of());
    // Work that is capped by the seconds creeps up to them as events are added, like a logarithm.
    boolean isOverTime = found.stream().anyMatch(term -> term.time().power() >= 1);
    terms = found.stream().filter(term -> !isOverTime || !isBelowEvents(term)).toList();
  }

  private Trend trendOf(Samples sweep) {
    Series series = sweep.series(figure);
    if (!sweep.isRegular()) {
      return Trend.ofRandom(series, precision);
    }
    return sweep.stride().isDiagonal()
        ? Trend.ofDiagonal(series, precision)
        : Trend.ofRegular(series, precision);
  }

  /** Such a term adds nothing to T, since there are at most as many events as seconds. */
  private static boolean isBelowEvents(Term term) {
    return term.letters().equals(List.of(Letter.E)) && term.events().power() < 1;
  }

  /** A diagonal is short, so it tells a product from a sum but is not asked about logarithms. */
  private static Order judged(Order order, Stride stride) {
    return stride.isDiagonal() ? new Order(order.power(), 0) : order;
  }

  /** Returns the order of a sum of terms along a stride, which is that of its fastest term. */
  static Order along(List<Term> sum, Stride stride) {
    return sum.stream().map(term -> term.along(stride)).reduce(Order.CONSTANT, Comparators::max);
  }

  boolean isWithin(List<Term> sum) {
    return steepest.entrySet().stream()
        .allMatch(each -> along(sum, each.getKey()).compareTo(each.getValue()) >= 0);
  }

  /** A sum of two smaller terms may do as well as one product. */
  private List<Term> leastWithin(List<Term> product) {
    Set<Term> smaller = TERMS.stream().filter(product.get(0)::covers).collect(toImmutableSet());
    Stream<List<Term>> sums =
        smaller.size() < 2 ? Stream.of() : Sets.combinations(smaller, 2).stream().map(List::copyOf);
    return Term.leading(least(Stream.concat(Stream.of(product), sums)).orElse(product));
  }

  /** Strides count in the order of their declaration, so a roll is E*S and not T. */
  private Optional<List<Term>> least(Stream<List<Term>> candidates) {
    Comparator<List<Term>> bySteepness = Comparator.comparingInt(sum -> 0);
    for (Stride stride : steepest.keySet()) {
      bySteepness = bySteepness.thenComparing(sum -> judged(along(sum, stride), stride));
    }
    return candidates.filter(this::isWithin).min(bySteepness.thenComparing(List::size));
  }

  /** Returns the sweeps on which the figure grows as the term does, and no other term as fast. */
  List<Samples> witnesses(Term term) {
    List<Term> others = terms.stream().filter(other -> !other.equals(term)).toList();
    List<Samples> witnesses = new ArrayList<>();
    trends.forEach(
        (sweep, trend) -> {
          Stride stride = sweep.stride();
          Order order = term.along(stride);
          if ((trend.isReached() || (stride.isDiagonal() && trend.order().logs() > 0))
              && judged(trend.order(), stride).equals(judged(order, stride))
              && trend.order().logs() >= Math.min(1, order.logs())
              && order.compareTo(along(others, stride)) > 0) {
            witnesses.add(sweep);
          }
        });
    return witnesses;
  }

  /** Each factor needs a witness of its own, and their product needs one on a diagonal. */
  boolean reaches(Term term) {
    List<Stride> strides = witnesses(term).stream().map(Samples::stride).toList();
    return terms.contains(term)
        && term.letters().stream()
            .allMatch(
                letter ->
                    strides.stream()
                        .anyMatch(stride -> !stride.isDiagonal() && stride.letter() == letter))
        && (term.letters().size() < 2 || strides.stream().anyMatch(Stride::isDiagonal));
  }

  /** Says how the figure grows on the sweep that the other terms are furthest from explaining. */
  String doubt(List<Term> explained) {
    Samples worst =
        Collections.max(
                trends.entrySet(),
                Comparator.comparing(
                        (Map.Entry<Samples, Trend> each) ->
                            each.getValue()
                                    .order()
                                    .compareTo(along(explained, each.getKey().stride()))
                                > 0)
                    .thenComparing(each -> !each.getValue().isReached())
                    .thenComparing(each -> !each.getKey().stride().isDiagonal())
                    .thenComparing(each -> each.getValue().order()))
            .getKey();
    return "no one formula fits %s on all sweeps; on %s %s"
        .formatted(
            !place.isEmpty()
                ? place
                : precision.equals(Precision.BYTES) ? "its memory" : "its calls",
            worst.shape(),
            worst.stride().describeGrowth(worst.series(figure)));
  }
}
