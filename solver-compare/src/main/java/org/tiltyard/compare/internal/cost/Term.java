package org.tiltyard.compare.internal.cost;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A product of sizes, such as {@code E*S}. It has an order for each {@link Letter}. */
record Term(Map<Letter, Order> orders) {
  static final Term ONE = of(letter -> Order.CONSTANT);

  static Term of(Function<Letter, Order> orders) {
    return new Term(Maps.toMap(List.of(Letter.values()), orders::apply));
  }

  Order in(Letter letter) {
    return requireNonNull(orders.get(letter));
  }

  Term times(Term other) {
    return of(letter -> in(letter).times(other.in(letter)));
  }

  double at(Sizes sizes) {
    return Stream.of(Letter.values())
        .mapToDouble(letter -> in(letter).at((double) sizes.get(letter)))
        .reduce(1, (product, factor) -> product * factor);
  }

  /** Returns whether this grows at least as fast as the other in every size. */
  boolean covers(Term other) {
    return Stream.of(Letter.values())
        .allMatch(letter -> in(letter).compareTo(other.in(letter)) >= 0);
  }

  /** Returns those terms that no other covers, in the order of their letters. */
  static List<Term> leading(Collection<Term> terms) {
    return terms.stream()
        .distinct()
        .filter(
            term -> terms.stream().noneMatch(other -> !other.equals(term) && other.covers(term)))
        .sorted(
            Comparator.comparing((Term term) -> term.in(Letter.T))
                .thenComparing(term -> term.in(Letter.E))
                .reversed())
        .toList();
  }

  /** Returns the growth in one size as {@code growth.csv} has it, such as {@code O(n log n)}. */
  String classIn(Letter letter) {
    return "O(" + orOne(String.join(" ", in(letter).factors("n", "log^ n"))) + ")";
  }

  @Override
  public String toString() {
    return orOne(
        Stream.of(Letter.values())
            .flatMap(letter -> in(letter).factors(letter.name(), "log(" + letter + ")^").stream())
            .collect(joining("*")));
  }

  private static String orOne(String product) {
    return product.isEmpty() ? "1" : product;
  }
}
