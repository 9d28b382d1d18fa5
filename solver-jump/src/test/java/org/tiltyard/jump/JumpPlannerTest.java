package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.contract.RoutePlannerContract;
import org.tiltyard.jump.internal.route.CellMap;
import org.tiltyard.jump.internal.route.LongHeap;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Puzzles;

class JumpPlannerTest extends RoutePlannerContract {
  @Override
  protected RoutePlanner planner() {
    return new JumpPlanner();
  }

  @Override
  protected boolean breaksTies() {
    return true;
  }

  /**
   * At this size the hash table, its change to an array, the pages and the late tables all come
   * into play.
   */
  @Test
  void needsAsManyTiltsAsAPuzzleWasMadeTo() {
    for (RouteRules rules : RouteRules.all()) {
      RouteProblem puzzle =
          Puzzles.generate(
              new MazeRecipe(MazeRecipe.Algorithm.ROCKS, 300, 411, false, 0.03), rules, 4, 1);
      Route cold = planner().plan(puzzle).orElseThrow();

      assertThat(puzzle.faultIn(cold)).isEmpty();
      assertThat(cold.tilts()).isGreaterThanOrEqualTo(4);
      assertThat(planner().prepare(puzzle.maze()).plan(puzzle.start(), puzzle.goals(), rules))
          .contains(cold);
    }
  }

  @Test
  void cellNumbersKeepEveryEntryAsTheyGrow() {
    CellMap numbers = new CellMap(1 << 20);
    for (int number = 0; number < 20_000; number++) {
      assertThat(numbers.get(number * 50)).isEqualTo(CellMap.ABSENT);
      numbers.put(number * 50, number);
      assertThat(numbers.get(number / 2 * 50)).isEqualTo(number / 2);
    }
  }

  @Test
  void theHeapSorts() {
    LongHeap heap = new LongHeap();
    List<Long> items =
        Stream.generate(new SeededRandom(1)::nextLong).limit(500).map(item -> item % 99).toList();
    items.forEach(heap::add);

    assertThat(Stream.generate(heap::removeLeast).limit(500).toList())
        .isSorted()
        .containsExactlyInAnyOrderElementsOf(items);
    assertThat(heap.isEmpty()).isTrue();
  }
}
