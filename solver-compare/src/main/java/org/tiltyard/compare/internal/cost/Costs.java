package org.tiltyard.compare.internal.cost;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.tiltyard.runner.internal.Counted;

/**
 * The growth of a solver's operations and memory, from its calls along one or more sweeps. Each
 * whole line gets a {@link Bound}, so that no larger term hides it. The leading terms of those
 * bounds are the formula, if some line reaches each of them and no whole call outgrows their sum.
 */
public final class Costs {
  /** A time or a total refutes a formula if it outgrows it by this factor in two doublings. */
  private static final double CLEARLY = 1.5;

  /** A line with less than this share of a call's time is not timed reliably. */
  private static final double TIMED_SHARE = 0.05;

  /** An operation or a step may allocate a few small objects, of at most this size in all. */
  private static final int BYTES_PER_STEP = 128;

  /** Below these sizes, objects' headers and shared small numbers bend the sampled peak. */
  private static final ImmutableMap<Letter, Long> LEAST_FOR_MEMORY =
      ImmutableMap.of(Letter.E, 1000L, Letter.S, 64L);

  private final List<Samples> all;
  private final List<Samples> sweeps;
  private final Map<String, Bound> lines = new TreeMap<>();

  /** The steps inside Python's built-ins, for each line that makes any. */
  private final Map<String, Bound> steps = new TreeMap<>();

  /** The bound on a whole call's allocated bytes, or none if memory was not measured. */
  private final List<Bound> allocation;

  /** The bound on a whole call's peak of live bytes, or none if memory was not measured. */
  private final List<Bound> peak;

  public Costs(List<Samples> all) {
    this.all = all;
    sweeps = all.stream().filter(Samples::isWideEnough).toList();
    allocation = whole(withMemory(), Costs::allocated, Precision.BYTES);
    peak =
        whole(
            withMemory(),
            call -> (double) call.repeat().orElseThrow().peakBytes(),
            Precision.BYTES);
    for (Counted.Site site : sites().toList()) {
      lines.computeIfAbsent(site.place(), place -> boundAt(place, Counted.Site::operations));
      if (site.steps() > 0) {
        steps.computeIfAbsent(site.place(), place -> boundAt(place, Counted.Site::steps));
      }
    }
  }

  private Stream<Counted> calls() {
    return all.stream().flatMap(sweep -> sweep.calls().values().stream()).flatMap(List::stream);
  }

  private Stream<Counted.Site> sites() {
    return calls().flatMap(call -> call.sites().stream());
  }

  private Bound boundAt(String place, ToLongFunction<Counted.Site> figure) {
    return new Bound(place, sweeps, call -> sumAt(call, place, figure), Precision.OPERATIONS);
  }

  private static double sumAt(Counted call, String place, ToLongFunction<Counted.Site> figure) {
    return (double)
        call.sites().stream().filter(site -> site.place().equals(place)).mapToLong(figure).sum();
  }

  /** Returns the growth of the operations alone, which in Python are the lines executed. */
  public Formula counted() {
    List<Bound> bounds = List.copyOf(lines.values());
    return unlessOutgrown(sum(bounds), bounds);
  }

  /** Returns the growth of all the work, which in Python includes that inside built-ins. */
  public Formula work() {
    Formula formula = unlessOutgrown(sumUnlessSlower(allWork(), lines.keySet()), allWork());
    return formula.isDecided() ? unlessAllocatingFaster(formula) : formula;
  }

  /** Filling memory takes time, even in a built-in whose steps are not counted. */
  private Formula unlessAllocatingFaster(Formula work) {
    Optional<Samples> unexplained =
        outgrowing(allWork(), withMemory(), Costs::uncountedBytes, Precision.BYTES.noise());
    if (unexplained.isPresent()) {
      return Formula.undecided(
          "its allocation outgrows all that was counted on " + unexplained.get().shape());
    }
    return sum(allocation).isDecided() && !allocation.get(0).isWithin(leading(allWork()))
        ? Formula.undecided("its allocation grows faster than any line was seen to")
        : work;
  }

  private List<Bound> allWork() {
    return Stream.concat(lines.values().stream(), steps.values().stream()).toList();
  }

  private Formula unlessOutgrown(Formula formula, List<Bound> bounds) {
    return outgrowing(bounds, sweeps, Counted::operations, Precision.OPERATIONS.noise())
        .filter(any -> formula.isDecided())
        .map(sweep -> Formula.undecided("the whole call outgrows its lines on " + sweep.shape()))
        .orElse(formula);
  }

  private static double uncountedBytes(Counted call) {
    long counted = call.operations() + call.sites().stream().mapToLong(Counted.Site::steps).sum();
    return Math.max(0, allocated(call) - (double) BYTES_PER_STEP * counted);
  }

  /** Returns the growth of one line's work, as {@link Counted.Site#place} names it. */
  public Formula workAt(String place) {
    return sumUnlessSlower(
        Stream.of(lines, steps).flatMap(each -> Stream.ofNullable(each.get(place))).toList(),
        Set.of(place));
  }

  /** Times differ from run to run, so they may refute a formula but never supply one. */
  private Formula sumUnlessSlower(List<Bound> bounds, Set<String> places) {
    for (String place : places) {
      List<Samples> timed =
          sweeps.stream()
              .filter(sweep -> sweep.isRegular() && isSlow(sweep.callAt(sweep.largest()), place))
              .toList();
      if (outgrowing(bounds, timed, call -> timeInLines(call, place), 1000).isPresent()) {
        return Formula.undecided(
            "the time at " + place + " outgrows all that was counted, perhaps inside a built-in");
      }
    }
    return sum(bounds);
  }

  private static boolean isSlow(Counted call, String place) {
    return sumAt(call, place, Counted.Site::nanos)
            > TIMED_SHARE * (double) call.sites().stream().mapToLong(Counted.Site::nanos).sum()
        && timeInLines(call, place) > CLEARLY * sumAt(call, place, Counted.Site::operations);
  }

  /**
   * The unit is the call's quickest busy line, so that a slow moment of the machine cancels out.
   */
  private static double timeInLines(Counted call, String place) {
    return sumAt(call, place, Counted.Site::nanos)
        / call.sites().stream()
            .filter(site -> 50 * site.operations() >= call.operations())
            .mapToDouble(site -> Math.max(1, (double) site.nanos() / site.operations()))
            .min()
            .orElse(1);
  }

  /** Returns a sweep on which the figure clearly outgrows the sum of the bounds. */
  private static Optional<Samples> outgrowing(
      List<Bound> bounds, List<Samples> sweeps, ToDoubleFunction<Counted> figure, double noise) {
    List<Term> terms = leading(bounds);
    return sweeps.stream()
        .filter(
            sweep ->
                Trend.outgrows(
                    sweep.series(figure), Bound.along(terms, sweep.stride()), CLEARLY, noise))
        .findFirst();
  }

  public Formula peakBytes() {
    for (Map.Entry<Letter, Long> least : LEAST_FOR_MEMORY.entrySet()) {
      Letter letter = least.getKey();
      Map<String, Long> largestByShape = new HashMap<>();
      for (Samples sweep : withMemory()) {
        if (!sweep.stride().isDiagonal() && sweep.stride().letter() == letter) {
          largestByShape.merge(sweep.shape(), sweep.largest().get(letter), Math::max);
        }
      }
      // One shape can show that the peak grows with a size, but only all can show that it does not.
      boolean grows = leading(peak).stream().anyMatch(term -> term.letters().contains(letter));
      long largest =
          largestByShape.values().stream()
              .reduce(grows ? Math::max : Math::min)
              .orElse(Long.MAX_VALUE);
      if (largest < least.getValue()) {
        return Formula.undecided(
            "it was measured only up to "
                + letter
                + " = "
                + largest
                + ", where fixed costs hide its growth");
      }
    }
    return sum(peak);
  }

  /**
   * Bytes are known only for whole calls, where a term with a large constant hides a faster term of
   * the same sizes. The work's terms are the faster ones that there may be, and the peak's terms
   * are surely there.
   */
  public Formula allocatedBytes() {
    Formula bytes = sum(allocation);
    List<Term> stated = leading(allocation);
    List<Term> ofPeak = sum(peak).isDecided() ? leading(peak) : List.of();
    List<Letter> letters = stated.stream().flatMap(term -> term.letters().stream()).toList();
    return Stream.concat(
            leading(allWork()).stream().filter(term -> letters.containsAll(term.letters())),
            ofPeak.stream())
        .filter(term -> bytes.isDecided() && stated.stream().noneMatch(other -> other.covers(term)))
        .map(
            term ->
                Formula.undecided(
                    String.join(" + ", bytes.terms())
                        + " fits, but could hide "
                        + term
                        + ", which the work or the peak has"))
        .findFirst()
        .orElse(bytes);
  }

  public Formula callDepth() {
    return sum(whole(sweeps, Counted::callDepth, Precision.CALLS));
  }

  private static double allocated(Counted call) {
    return (double) call.repeat().orElseThrow().allocatedBytes();
  }

  private List<Samples> withMemory() {
    return sweeps.stream().filter(Samples::hasMemory).toList();
  }

  private static List<Bound> whole(
      List<Samples> measured, ToDoubleFunction<Counted> figure, Precision precision) {
    return measured.isEmpty() ? List.of() : List.of(new Bound("", measured, figure, precision));
  }

  /**
   * Steps of the ball are E*S, but add nothing to a loop over the seconds, since each takes one.
   */
  private static List<Term> leading(List<Bound> bounds) {
    List<Term> overTime =
        bounds.stream()
            .flatMap(bound -> bound.terms.stream())
            .filter(term -> term.letters().contains(Letter.T))
            .toList();
    List<Term> terms = new ArrayList<>(overTime);
    for (Bound bound : bounds) {
      List<Term> sideless =
          bound.terms.stream()
              .map(term -> new Term(term.time(), term.events(), Order.CONSTANT))
              .toList();
      boolean isWithinTime =
          !overTime.isEmpty()
              // A diagonal shows no logarithm, so it cannot tell E*log(E)*S from T*S + E*log(E).
              && bound.terms.stream().allMatch(term -> isWithinAlongEvents(term, overTime))
              && bound.isWithin(Stream.concat(overTime.stream(), sideless.stream()).toList());
      terms.addAll(isWithinTime ? sideless : bound.terms);
    }
    return Term.leading(terms);
  }

  private static boolean isWithinAlongEvents(Term term, List<Term> sum) {
    return term.side().equals(Order.CONSTANT)
        || term.along(Stride.EVENTS).compareTo(Bound.along(sum, Stride.EVENTS)) <= 0;
  }

  private Formula sum(List<Bound> bounds) {
    Optional<String> obstacle = obstacle();
    if (obstacle.isPresent() || bounds.isEmpty()) {
      return Formula.undecided(obstacle.orElse("it was not measured"));
    }
    List<Term> leading = leading(bounds);
    List<Term> reached =
        leading.stream()
            .filter(term -> bounds.stream().anyMatch(bound -> bound.reaches(term)))
            .toList();
    for (Bound bound : bounds) {
      if (bound.terms.isEmpty()
          || bound.terms.stream()
              .anyMatch(term -> leading.contains(term) && !reached.contains(term))) {
        return Formula.undecided(bound.doubt(reached));
      }
    }
    return reached.equals(leading)
        ? new Formula(leading.stream().map(term -> partOf(term, bounds)).toList(), "")
        : Formula.undecided(bounds.get(0).doubt(reached));
  }

  /** Returns why no formula can come from these calls, whatever their figures. */
  private Optional<String> obstacle() {
    return calls()
        .map(Counted::doubt)
        .filter(doubt -> doubt == Counted.Doubt.INCOMPLETE || doubt == Counted.Doubt.THREADS)
        .map(doubt -> "it " + doubt.remark())
        .findFirst()
        .or(
            () ->
                all.stream()
                    .filter(
                        sweep -> sweeps.isEmpty() || sweep.stride().isRequired(sweep.isRegular()))
                    .filter(sweep -> !sweep.isWideEnough())
                    .map(
                        sweep ->
                            "it was measured at too few sizes on "
                                + sweep.shape()
                                + " ("
                                + sweep.stride()
                                + "); a formula needs four, over a factor of eight")
                    .findFirst());
  }

  /** The constant comes from the last step of the sweep that takes the term furthest. */
  private Formula.Part partOf(Term term, List<Bound> bounds) {
    List<Bound> causes = bounds.stream().filter(bound -> bound.reaches(term)).toList();
    Samples sweep =
        causes.stream()
            .flatMap(bound -> bound.witnesses(term).stream())
            .max(
                Comparator.comparing(Samples::isRegular)
                    .thenComparingDouble(each -> term.at(each.largest())))
            .orElse(sweeps.get(0));
    Sizes before = sweep.judged().get(Samples.JUDGED - 2);
    ToDoubleFunction<Bound> constant =
        bound -> {
          double[] values = sweep.series(bound.figure).ratiosTo(Order.CONSTANT);
          return term.equals(Term.ONE)
              ? values[3]
              : (values[3] - values[2]) / (term.at(sweep.largest()) - term.at(before));
        };
    // The steps inside built-ins are no operations, and add nothing to the constant.
    return new Formula.Part(
        term.toString(),
        causes.stream().filter(bound -> !steps.containsValue(bound)).mapToDouble(constant).sum(),
        Collections.max(causes, Comparator.comparingDouble(constant)).place,
        sweep.shape(),
        all.size() == 1 ? term.classIn(sweep.stride().letter()) : "");
  }
}
