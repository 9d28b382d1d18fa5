package org.tiltyard.compare.internal.cost;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A product of sizes, such as {@code E*S}. */
record Term(Order time, Order events, Order side) {
  static final Term ONE = new Term(Order.CONSTANT, Order.CONSTANT, Order.CONSTANT);

  Order in(Letter letter) {
    return switch (letter) {
      case T -> time;
      case E -> events;
      case S -> side;
    };
  }

  List<Letter> letters() {
    return Stream.of(Letter.values()).filter(letter -> !in(letter).equals(Order.CONSTANT)).toList();
  }

  double at(Sizes sizes) {
    return time.at((double) sizes.time())
        * events.at((double) sizes.events())
        * side.at((double) sizes.side());
  }

  /** Returns the term's order in the stride's letter, when the sizes grow by that stride. */
  Order along(Stride stride) {
    double power = 0;
    int logs = 0;
    for (Letter letter : Letter.values()) {
      power += stride.doublings(letter) * in(letter).power();
      logs += stride.doublings(letter) > 0 ? in(letter).logs() : 0;
    }
    return new Order(power, logs);
  }

  /** Returns whether this grows at least as fast as the other in every size. */
  boolean covers(Term other) {
    return time.compareTo(other.time) >= 0
        && events.compareTo(other.events) >= 0
        && side.compareTo(other.side) >= 0;
  }

  /** Returns those terms that no other covers, in the order of their letters. */
  static List<Term> leading(Collection<Term> terms) {
    return terms.stream()
        .distinct()
        .filter(
            term -> terms.stream().noneMatch(other -> !other.equals(term) && other.covers(term)))
        .sorted(Comparator.comparing(Term::time).thenComparing(Term::events).reversed())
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
