package org.tiltyard.compare.internal.cost;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.runner.internal.Counted;

class CostsTest {
  private static Samples sweep(
      Stride stride, boolean isRegular, Function<Sizes, List<Counted.Site>> sites) {
    Map<Sizes, List<Counted>> calls = new LinkedHashMap<>();
    for (Sizes sizes = new Sizes(5120, 80, 16); calls.size() < 4; sizes = stride.after(sizes)) {
      List<Counted.Site> lines = sites.apply(sizes);
      long total = lines.stream().mapToLong(Counted.Site::operations).sum();
      calls.put(
          sizes, List.of(new Counted("", total, Counted.Doubt.NONE, 1, lines, Optional.empty())));
    }
    return new Samples(isRegular ? "a grid" : "rocks", stride, isRegular, calls);
  }

  private static Counted.Site line(int number, long operations, long nanos) {
    return new Counted.Site("Mine.java", number, "0", operations, operations, nanos, 0);
  }

  private static List<Samples> everyStride(Function<Sizes, List<Counted.Site>> sites) {
    return new ArrayList<>(
        Stream.of(Stride.values()).map(stride -> sweep(stride, true, sites)).toList());
  }

  private static List<String> termsOfLine(ToLongFunction<Sizes> cost) {
    return new Costs(everyStride(at -> List.of(line(1, cost.applyAsLong(at), 0)))).work().terms();
  }

  @Test
  void tellsASumFromAProduct() {
    assertThat(termsOfLine(at -> 20 * at.time() + 30 * at.events())).containsExactly("T", "E");
    assertThat(termsOfLine(at -> at.time() * at.events())).containsExactly("T*E");
    assertThat(termsOfLine(at -> at.events() * (at.side() - 1))).containsExactly("E*S");
    assertThat(termsOfLine(at -> 9 * at.events() + at.side() * at.side()))
        .containsExactly("E", "S^2");
    assertThat(termsOfLine(at -> (at.events() + at.side()) * at.side()))
        .isIn(List.of(), List.of("E*S", "S^2"));
  }

  @Test
  void aLogarithmOfTheEventsAddsNothingToTheSeconds() {
    assertThat(termsOfLine(at -> at.time() + 500L * Long.numberOfTrailingZeros(at.events())))
        .containsExactly("T");
  }

  @Test
  void theSecondsDoNotSwallowAProductWithALogarithmOfTheEvents() {
    Costs costs =
        new Costs(
            everyStride(
                at ->
                    List.of(
                        line(1, at.time() * at.side(), 0),
                        line(
                            2,
                            Math.round(at.events() * Math.log((double) at.events()) * at.side()),
                            0))));
    assertThat(costs.work().terms()).containsExactly("T*S", "E*log(E)*S");
  }

  @Test
  void aRandomSweepRefutesWhatTheRegularOnesSuggest() {
    List<Samples> sweeps = everyStride(at -> List.of(line(1, at.events(), 0)));
    assertThat(new Costs(sweeps).work().terms()).containsExactly("E");
    sweeps.add(sweep(Stride.BOTH, false, at -> List.of(line(1, at.events() * at.side(), 0))));
    assertThat(new Costs(sweeps).work().doubt()).contains("no one formula fits Mine.java:1");
  }

  @Test
  void aFormulaThatNoRandomSweepHasTriedIsNotStated() {
    List<Samples> sweeps = everyStride(at -> List.of(line(1, at.events(), 0)));
    Samples random = sweep(Stride.BOTH, false, at -> List.of(line(1, at.events(), 0)));
    random.calls().remove(random.largest());
    sweeps.add(random);
    assertThat(new Costs(sweeps).work().doubt()).contains("too few sizes on rocks");
  }

  @Test
  void allocationThatNoStepExplainsRefutesAFormula() {
    assertThat(allocating(Sizes::events, at -> 32 * at.events()).work().terms())
        .containsExactly("E");
    assertThat(allocating(Sizes::events, at -> at.events() * at.events()).work().doubt())
        .contains("its allocation outgrows");
  }

  @Test
  void workIsNeverStatedAsLessThanAllocation() {
    assertThat(
            allocating(at -> 10_000 * at.side(), at -> 100 * at.side() * at.side()).work().doubt())
        .contains("its allocation grows faster");
  }

  @Test
  void bytesGetNoFormulaThatCouldHideAFasterTermOfTheWork() {
    ToLongFunction<Sizes> bytes = at -> 1000 * at.events() + 1000 * at.side() * at.side();
    assertThat(
            allocating(at -> at.events() + at.side() * at.side(), bytes).allocatedBytes().terms())
        .containsExactly("E", "S^2");
    assertThat(allocating(at -> at.events() * at.side(), bytes).allocatedBytes().doubt())
        .isEqualTo("E + S^2 fits, but could hide E*S, which the work or the peak has");
    ToLongFunction<Sizes> table = at -> 1000 * at.side() * at.side();
    assertThat(allocating(at -> at.side() * at.side() * at.side(), table).allocatedBytes().doubt())
        .isEqualTo("S^2 fits, but could hide S^3, which the work or the peak has");
    assertThat(allocating(at -> at.events() * at.side(), table).allocatedBytes().terms())
        .containsExactly("S^2");
  }

  @Test
  void allocationIsNeverStatedAsLessThanThePeak() {
    ToLongFunction<Sizes> perSecond = at -> 1000 * at.time();

    assertThat(holding(Sizes::time, perSecond, at -> 0).allocatedBytes().terms())
        .containsExactly("T");
    assertThat(holding(Sizes::time, perSecond, at -> 500 * at.events()).allocatedBytes().doubt())
        .isEqualTo("T fits, but could hide E, which the work or the peak has");
  }

  private static Costs allocating(ToLongFunction<Sizes> work, ToLongFunction<Sizes> bytes) {
    return holding(work, bytes, at -> 0);
  }

  private static Costs holding(
      ToLongFunction<Sizes> work, ToLongFunction<Sizes> bytes, ToLongFunction<Sizes> peak) {
    List<Samples> sweeps = everyStride(at -> List.of(line(1, work.applyAsLong(at), 0)));
    for (Samples sweep : sweeps) {
      sweep
          .calls()
          .replaceAll(
              (at, calls) -> {
                Counted.Repeat memory =
                    new Counted.Repeat(bytes.applyAsLong(at), peak.applyAsLong(at), 0, false);
                return List.of(
                    new Counted(
                        "",
                        work.applyAsLong(at),
                        Counted.Doubt.NONE,
                        1,
                        calls.get(0).sites(),
                        Optional.of(memory)));
              });
    }
    return new Costs(sweeps);
  }

  @Test
  void aTimeRefutesAFormulaButSuppliesNone() {
    Costs costs =
        new Costs(
            everyStride(
                at ->
                    List.of(
                        line(1, at.events(), 100 * at.events()),
                        line(2, at.events(), 10 * at.events() * at.events()))));
    assertThat(costs.counted().terms()).containsExactly("E");
    assertThat(costs.work().doubt()).contains("the time at Mine.java:2 outgrows");
  }
}
