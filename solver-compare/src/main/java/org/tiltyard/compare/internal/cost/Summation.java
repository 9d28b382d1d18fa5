package org.tiltyard.compare.internal.cost;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds up components, on any number of shapes, to one formula. The worst shape gives each term. */
final class Summation {
  private static final Term ROLLS = Term.of(letter -> new Order(letter == Letter.T ? 0 : 1, 0));
  private static final Term ROLLS_TO_TIME =
      Term.of(letter -> new Order(letter == Letter.T ? 1 : -1, 0));

  private final List<Component> components;
  private final List<Term> terms;

  Summation(List<Component> components) {
    this.components = components;
    List<Term> all = components.stream().flatMap(each -> each.terms().stream()).toList();
    List<Term> kept = new ArrayList<>();
    for (Component component : components) {
      for (Term term : component.terms()) {
        if (!term.covers(ROLLS)
            || !component.isCappedByTime()
            || all.stream().noneMatch(other -> other.covers(term.times(ROLLS_TO_TIME)))) {
          kept.add(term);
        }
      }
    }
    terms = Term.leading(kept);
  }

  /** Returns the leading terms among the components that have any. */
  List<Term> terms() {
    return terms;
  }

  /** Returns the component that grows fastest among those that no term accounts for. */
  Optional<Component> unexplained() {
    List<Term> bounds =
        components.stream().flatMap(each -> each.terms().stream()).distinct().toList();
    return components.stream()
        .filter(each -> each.terms().isEmpty() && !each.staysWithin(bounds))
        .max(
            Comparator.comparingDouble(
                    (Component each) -> each.measured().at(new Sizes(100, 100, 100)))
                .thenComparingDouble(each -> each.at(each.samples.largest())));
  }

  Formula formula() {
    Optional<Component> unexplained = unexplained();
    if (unexplained.isPresent()) {
      Component worst = unexplained.get();
      return Formula.undecided(
          (worst.place.isEmpty() ? "it" : worst.place)
              + " grows as about "
              + worst.measured()
              + " on "
              + worst.samples.shape()
              + ", but no formula predicts its larger sizes");
    }
    return new Formula(
        (terms.isEmpty() ? List.of(Term.ONE) : terms).stream().map(this::partOf).toList(),
        error(),
        "");
  }

  /** Each component's miss counts by its share of the figure, and the worst shape counts. */
  private double error() {
    return byShape(components).stream()
        .mapToDouble(
            shape ->
                shape.stream().mapToDouble(each -> each.error() * atLargest(each)).sum()
                    / Math.max(1, shape.stream().mapToDouble(Summation::atLargest).sum()))
        .max()
        .orElse(0);
  }

  /** Of two shapes that cost nearly the same, the earlier one is named. */
  private Formula.Part partOf(Term term) {
    double constant = 0;
    Component costliest = components.get(0);
    for (List<Component> shape :
        byShape(components.stream().filter(each -> each.terms().contains(term)).toList())) {
      double sum = shape.stream().mapToDouble(each -> coefficient(each, term)).sum();
      if (sum > 1.02 * constant) {
        constant = sum;
        Map<String, Double> byPlace = new HashMap<>();
        shape.forEach(each -> byPlace.merge(each.place, coefficient(each, term), Double::sum));
        costliest =
            Collections.max(
                shape, Comparator.comparingDouble(each -> byPlace.getOrDefault(each.place, 0.0)));
      }
    }
    return part(term, constant, costliest);
  }

  static Formula.Part part(Term term, double constant, Component cause) {
    Set<Letter> letters = cause.samples.sweeps().keySet();
    return new Formula.Part(
        term.toString(),
        constant,
        cause.place,
        cause.samples.shape(),
        letters.size() == 1 ? term.classIn(letters.iterator().next()) : "");
  }

  /**
   * A term of a sum shows at the end of its first letter's sweep, where the others are at their
   * base.
   */
  private static double coefficient(Component component, Term term) {
    if (component.terms().size() == 1) {
      return atLargest(component) / term.at(component.samples.largest());
    }
    Letter letter =
        Stream.of(Letter.values())
            .filter(each -> !term.in(each).equals(Order.CONSTANT))
            .findFirst()
            .orElseThrow();
    List<Sizes> sweep = requireNonNull(component.samples.sweeps().get(letter));
    Sizes last = requireNonNull(Iterables.getLast(sweep));
    return (component.at(last) - component.at(sweep.get(0)))
        / (term.at(last) - term.at(sweep.get(0)));
  }

  private static double atLargest(Component component) {
    return component.at(component.samples.largest());
  }

  private static Collection<List<Component>> byShape(List<Component> components) {
    return components.stream()
        .collect(
            Collectors.groupingBy(
                each -> each.samples.shape(), LinkedHashMap::new, Collectors.toList()))
        .values();
  }
}
