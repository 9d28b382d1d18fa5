package org.tiltyard.compare.internal.cost;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Counted;

/** The growth of a solver's operations and memory, from its calls on one or more shapes. */
public final class Costs {
  /**
   * Code that does this share of the work at one size, and none at another, is a change of method.
   */
  private static final double METHOD_SHARE = 0.05;

  /** A line that takes less than this in all is not timed reliably. */
  private static final double MIN_NANOS = 100_000;

  /** The processor's caches alone can make a seldom-run line up to this many times as slow. */
  private static final double COLD_FACTOR = 2.75;

  /** On a busy machine they can do more, so a rise below this is reported as unsure. */
  private static final double SURELY_NOT_COLD = 12;

  /**
   * A site's operations and, in Python, the time of one of them and the comparisons in built-ins.
   */
  private record Site(
      Component operations, Optional<Component> nanosEach, Optional<Component> comparisons) {}

  private final List<Samples> shapes;
  private final List<Site> sites = new ArrayList<>();

  public Costs(List<Samples> shapes) {
    this.shapes = shapes;
    shapes.forEach(this::addSites);
  }

  private void addSites(Samples shape) {
    Map<List<String>, Map<Sizes, Double>> nanos = bySite(shape, Counted.Site::nanos);
    Map<List<String>, Map<Sizes, Double>> comparisons = bySite(shape, Counted.Site::comparisons);
    bySite(shape, Counted.Site::operations)
        .forEach(
            (key, values) -> {
              Component counted = new Component(shape, key.get(0), values, Precision.OPERATIONS);
              sites.add(
                  new Site(
                      counted,
                      timeOfEach(counted, nanos.getOrDefault(key, Map.of())),
                      Optional.ofNullable(comparisons.get(key))
                          .map(
                              each ->
                                  new Component(shape, key.get(0), each, Precision.OPERATIONS))));
            });
  }

  /** Returns the mean of a figure at each size, for each site that ever has any of it. */
  private static Map<List<String>, Map<Sizes, Double>> bySite(
      Samples shape, ToLongFunction<Counted.Site> figure) {
    Map<List<String>, Map<Sizes, Double>> means = new LinkedHashMap<>();
    shape
        .calls()
        .forEach(
            (sizes, calls) ->
                calls.stream()
                    .flatMap(call -> call.sites().stream())
                    .filter(site -> figure.applyAsLong(site) > 0)
                    .forEach(
                        site ->
                            means
                                .computeIfAbsent(
                                    List.of(site.place(), site.file(), site.part()),
                                    first -> new HashMap<>())
                                .merge(
                                    sizes,
                                    (double) figure.applyAsLong(site) / calls.size(),
                                    Double::sum)));
    return means;
  }

  /**
   * Returns the time of one execution, unless it is nowhere long enough to hide any work. Each time
   * is first divided by that of the call's quickest busy line, so that a slow moment of the machine
   * cancels out.
   */
  private static Optional<Component> timeOfEach(Component operations, Map<Sizes, Double> nanos) {
    Samples shape = operations.samples;
    Map<Sizes, Double> usual = shape.means(Costs::usualNanos);
    double typical = usual.values().stream().mapToDouble(Double::doubleValue).min().orElse(0);
    Map<Sizes, Double> each = new HashMap<>();
    boolean isSlow = false;
    for (Map.Entry<Sizes, Double> time : nanos.entrySet()) {
      double ratio =
          time.getValue()
              / operations.at(time.getKey())
              / Math.max(1, usual.getOrDefault(time.getKey(), 0.0));
      each.put(time.getKey(), ratio * typical);
      isSlow |= time.getValue() >= MIN_NANOS && ratio >= 2;
    }
    shape.sweeps().values().forEach(sweep -> levelColdCaches(operations, sweep, each));
    Samples sweepsAlone =
        new Samples(
            shape.shape(), shape.sweeps(), Optional.empty(), Optional.empty(), shape.calls());
    return isSlow
        ? Optional.of(new Component(sweepsAlone, operations.place, each, Precision.NANOS))
        : Optional.empty();
  }

  /**
   * A line runs slower once much other code runs between its executions, though it does no more.
   */
  private static void levelColdCaches(
      Component operations, List<Sizes> sweep, Map<Sizes, Double> nanosEach) {
    double warm = nanosEach.getOrDefault(sweep.get(0), 0.0);
    if (becomesRarer(operations, sweep)
        && nanosEach.getOrDefault(requireNonNull(Iterables.getLast(sweep)), 0.0)
            < COLD_FACTOR * warm) {
      sweep.forEach(sizes -> nanosEach.put(sizes, warm));
    }
  }

  private static boolean becomesRarer(Component operations, List<Sizes> sweep) {
    Map<Sizes, Double> totals = operations.samples.means(Counted::operations);
    ToDoubleFunction<Sizes> share = sizes -> operations.at(sizes) / totals.getOrDefault(sizes, 1.0);
    return 2 * share.applyAsDouble(requireNonNull(Iterables.getLast(sweep)))
        < share.applyAsDouble(sweep.get(0));
  }

  private static double usualNanos(Counted call) {
    return call.sites().stream()
        .filter(site -> 50 * site.operations() >= call.operations())
        .mapToDouble(site -> (double) site.nanos() / site.operations())
        .min()
        .orElse(0);
  }

  /** Returns the growth of the operations alone, which in Python are the lines executed. */
  public Formula counted() {
    return obstacle(shapes)
        .or(this::changeOfMethod)
        .map(Formula::undecided)
        .orElseGet(() -> summation(sites).formula());
  }

  /** Returns the growth of all the work, which in Python includes that inside built-ins. */
  public Formula work() {
    Formula counted = counted();
    return counted.isDecided() ? withBuiltIns(sites, counted) : counted;
  }

  /** Returns the growth of one line's work, as {@link Counted.Site#place} names it. */
  public Formula workAt(String place) {
    List<Site> own = sites.stream().filter(site -> site.operations.place.equals(place)).toList();
    Formula counted =
        obstacle(shapes).map(Formula::undecided).orElseGet(() -> summation(own).formula());
    return counted.isDecided() ? withBuiltIns(own, counted) : counted;
  }

  private static Summation summation(List<Site> sites) {
    return new Summation(Lists.transform(sites, Site::operations));
  }

  private static Formula withBuiltIns(List<Site> sites, Formula counted) {
    Summation seen =
        new Summation(
            sites.stream()
                .flatMap(
                    site -> Stream.concat(Stream.of(site.operations), site.comparisons.stream()))
                .toList());
    Optional<Component> unexplained = seen.unexplained();
    if (unexplained.isPresent()) {
      return linesAlone(counted, unexplained.get().place, unexplained.get().measured());
    }
    Map<Term, Formula.Part> parts = new HashMap<>();
    Streams.forEachPair(summation(sites).terms().stream(), counted.parts().stream(), parts::put);
    Streams.forEachPair(
        seen.terms().stream(),
        seen.formula().parts().stream(),
        (term, part) ->
            parts.putIfAbsent(
                term,
                new Formula.Part(part.term(), 0, part.place(), part.shape(), part.growthClass())));
    Map<Term, Component> unsure = new LinkedHashMap<>();
    for (Site site : sites) {
      site.nanosEach
          .filter(each -> !each.measured().equals(Term.ONE))
          .ifPresent(
              each -> {
                boolean isSure =
                    each.hasEveryOrder()
                        && each.risesSteadily(
                            sweep -> becomesRarer(site.operations, sweep) ? SURELY_NOT_COLD : 2)
                        && !site.operations.terms().isEmpty();
                for (Term executions :
                    isSure ? site.operations.terms() : List.of(site.operations.measured())) {
                  Term work = executions.times(each.measured());
                  if (isSure) {
                    parts.putIfAbsent(work, Summation.part(work, 0, each));
                  } else {
                    unsure.put(work, each);
                  }
                }
              });
    }
    List<Term> leading = Term.leading(parts.keySet());
    for (Map.Entry<Term, Component> guess : unsure.entrySet()) {
      // A measured exponent is rough, so one that is a little above a term's is taken for the same.
      Term lower = Term.of(letter -> new Order(guess.getKey().in(letter).power() - 0.2, 0));
      if (leading.stream().noneMatch(term -> term.covers(lower))) {
        return linesAlone(counted, guess.getValue().place, guess.getKey());
      }
    }
    return leading.isEmpty()
        ? counted
        : new Formula(
            leading.stream().map(term -> requireNonNull(parts.get(term))).toList(),
            counted.error(),
            "");
  }

  private static Formula linesAlone(Formula counted, String place, Term measured) {
    return Formula.undecided(
        "the lines executed are "
            + counted
            + ", but the work inside a built-in at "
            + place
            + " grows as about "
            + measured
            + ", which is unsure");
  }

  public Formula peakBytes() {
    return memory(call -> call.repeat().orElseThrow().peakBytes());
  }

  public Formula allocatedBytes() {
    return memory(call -> call.repeat().orElseThrow().allocatedBytes());
  }

  public Formula callDepth() {
    return whole(shapes, Counted::callDepth, Precision.CALLS);
  }

  private Formula memory(ToDoubleFunction<Counted> figure) {
    List<Samples> measured =
        shapes.stream().map(Samples::withMemory).filter(shape -> !shape.calls().isEmpty()).toList();
    return whole(measured, figure, Precision.BYTES);
  }

  private Formula whole(
      List<Samples> measured, ToDoubleFunction<Counted> figure, Precision precision) {
    return obstacle(measured)
        .or(this::changeOfMethod)
        .map(Formula::undecided)
        .orElseGet(
            () ->
                new Summation(
                        measured.stream()
                            .map(shape -> new Component(shape, "", shape.means(figure), precision))
                            .toList())
                    .formula());
  }

  /** Returns why no formula can come from these calls, whatever their figures. */
  private static Optional<String> obstacle(List<Samples> shapes) {
    for (Samples shape : shapes) {
      for (Counted call : Iterables.concat(shape.calls().values())) {
        if (call.doubt() == Counted.Doubt.INCOMPLETE || call.doubt() == Counted.Doubt.THREADS) {
          return Optional.of("it " + call.doubt().remark());
        }
      }
      for (Map.Entry<Letter, List<Sizes>> sweep : shape.sweeps().entrySet()) {
        if (!Curve.isWideEnough(
            Lists.transform(
                sweep.getValue(),
                sizes -> new Curve.Point((double) sizes.get(sweep.getKey()), 0)))) {
          return Optional.of(
              "it was measured at too few sizes of "
                  + sweep.getKey()
                  + " on "
                  + shape.shape()
                  + "; a formula needs four, over a factor of eight");
        }
      }
    }
    return shapes.isEmpty() ? Optional.of("it was not measured") : Optional.empty();
  }

  /** The smallest size is left out, since there a loop may simply have nothing to do yet. */
  private Optional<String> changeOfMethod() {
    for (Site site : sites) {
      Component code = site.operations;
      Map<Sizes, Double> totals = code.samples.means(Counted::operations);
      for (Map.Entry<Letter, List<Sizes>> sweep : code.samples.sweeps().entrySet()) {
        List<Sizes> sizes = sweep.getValue();
        boolean matters =
            sizes.stream()
                .anyMatch(
                    each ->
                        code.at(each) > Precision.OPERATIONS.noise()
                            && code.at(each) >= METHOD_SHARE * totals.getOrDefault(each, 0.0));
        for (int at = 2; matters && at < sizes.size(); at++) {
          boolean runsAbove = code.at(sizes.get(at)) > 0;
          if (runsAbove != code.at(sizes.get(at - 1)) > 0) {
            Letter letter = sweep.getKey();
            return Optional.of(
                "it changes its method between "
                    + letter
                    + " = "
                    + Figures.exact(sizes.get(at - 1).get(letter))
                    + " and "
                    + Figures.exact(sizes.get(at).get(letter))
                    + " on "
                    + code.samples.shape()
                    + ", where "
                    + code.place
                    + (runsAbove ? " begins" : " ceases")
                    + " to run");
          }
        }
      }
    }
    return Optional.empty();
  }
}
