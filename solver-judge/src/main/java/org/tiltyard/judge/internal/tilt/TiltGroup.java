package org.tiltyard.judge.internal.tilt;

import com.google.common.base.Ascii;
import java.time.Duration;
import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.judge.internal.Case;
import org.tiltyard.judge.internal.GroupSeeds;
import org.tiltyard.model.Cell;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.runner.internal.tilt.TiltType;

/** The groups of the tilt suite, each named for what it teaches. */
enum TiltGroup {
  EXAMPLES,
  TIMING,
  WALLS,
  CORRIDORS,
  BURSTS,
  RANDOM,
  SCALE,
  JUMPING;

  String title() {
    return Ascii.toLowerCase(name());
  }

  List<Case<TiltProblem, Cell>> cases(long seed) {
    SeededRandom random = GroupSeeds.randomFor(ProblemKind.TILT, title(), seed);
    return switch (this) {
      case EXAMPLES -> each(SmallCases.examples());
      case TIMING -> each(SmallCases.timing(random));
      case WALLS -> each(SmallCases.walls(random));
      case CORRIDORS -> each(LargeCases.corridors(random));
      case BURSTS -> each(LargeCases.bursts(random));
      case RANDOM -> each(SmallCases.random(random));
      case SCALE -> LargeCases.scale(random);
      case JUMPING -> LargeCases.jumping(random);
    };
  }

  private static List<Case<TiltProblem, Cell>> each(List<TiltProblem> problems) {
    return problems.stream()
        .map(problem -> Case.of(TiltType.INSTANCE, List.of(problem), Duration.ofSeconds(1)))
        .toList();
  }
}
