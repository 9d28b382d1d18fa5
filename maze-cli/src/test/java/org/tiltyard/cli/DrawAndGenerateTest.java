package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawAndGenerateTest {
  @TempDir Path folder;

  private static Run run(String command) {
    return Run.of(Iterables.toArray(Splitter.on(' ').split(command), String.class));
  }

  @Test
  void drawsWhatTheFileHolds() {
    assertThat(Run.withInput("S..#\n....\n#G..", "draw", "-").lines())
        .startsWith("S>v#", "..v.", "#O<.");
    assertThat(Run.withInput("S..#\n....\n#G..", "draw", "-", "--bare").lines())
        .containsExactly("S..#", "....", "#G..");
    assertThat(run("draw ../examples/ring-1.json --end 1").lines())
        .contains("#SO...#", "time 1: the ball is at [1, 2]");
    String game = folder.resolve("game.json").toString();
    Run.withInput("P.E#D.", "chase", "-", "--save", game);
    assertThat(Run.of("draw", game).out())
        .startsWith("S>P#D.")
        .contains("won after 2 turns")
        .doesNotContain("\033");
  }

  @Test
  void aNameThatEndsInSvgGetsSvg() {
    Path picture = folder.resolve("plan.svg");

    Run.of("draw", Run.example("ice.txt"), "--animate", "--out", picture.toString());

    assertThat(picture).content().startsWith("<svg").contains("<animate", "4 tilts, 16 cells");
  }

  @Test
  void whatIsGeneratedCanBeSolved() {
    Run tilt =
        run(
            "generate tilt --size 9x12 --walls thin --events 50 --end 1e6 --rhythm bursts --count 3"
                + " --seed 5");
    Run route = run("generate route --size 10 --min-tilts 15 --arrive stop --seed 5");

    assertThat(tilt.err()).contains("seed 5");
    assertThat(Run.withInput(tilt.out(), "solve", "-").lines()).hasSize(3);
    assertThat(tilt.lines().get(1))
        .isEqualTo(
            run("generate tilt --size 9x12 --walls thin --events 50 --end 1e6 --rhythm bursts"
                    + " --seed 6")
                .out()
                .strip());
    assertThat(Run.withInput(route.out(), "plan", "-").out()).contains("roll, stop", "15. ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "generate --size 4097|1 to 4096",
        "draw ../examples/ice.txt --out a.png|.svg",
        "draw ../examples/ring-1.json --goal 3,3 --end 3|events or a plan",
        "plan ../examples/ice.txt --save -|this output needs",
        "convert ../examples/pony.txt --out a.csv|thin walls",
        "draw ../examples/ring.txt --events ../examples/ring-events.csv --out"
            + " ../examples/ring-events.csv|would overwrite",
        "generate --size big|as in 15x21",
        "generate --events 5|generate tilt",
        "generate tilt --events 1e9|10^7",
        "generate tilt --end 5|do not fit",
        "generate --algorithm wilson --rocks 0.1|leave one out",
        "generate --walls thin --to ice|thin walls",
        "convert ../examples/pony.txt --to csv|thin walls",
        "draw ../examples/ring.txt --start 0,0|on a wall"
      })
  void refusesBadInput(String command, String message) {
    Run.assertRefused(command, message);
  }

  @Test
  void convertWarnsOfWhatIsLost() {
    Run run = run("convert ../examples/ring-1.json --to digits");

    assertThat(run.lines()).startsWith("1111111", "1000001");
    assertThat(run.err()).contains("digits cannot hold the start or the events");
  }
}
