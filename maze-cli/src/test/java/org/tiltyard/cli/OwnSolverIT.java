package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands say of a user's solver is true of that solver. */
class OwnSolverIT {
  private static final String WRONG_AT_HUGE_TIMES = "After a tilt of 2147483648 s, it answered";

  @TempDir Path folder;

  private Run run(String... words) throws IOException, InterruptedException {
    return Installation.finish(Installation.command(folder, words).redirectErrorStream(true));
  }

  private Run tiltyard(String line) throws IOException, InterruptedException {
    return run(
        Stream.concat(Stream.of(Installation.LAUNCHER.toString()), Stream.of(line.split(" ", -1)))
            .toArray(String[]::new));
  }

  @Test
  void anOverflowAtHugeTimesIsToldOfAndChangesNoVerdict() throws Exception {
    Solutions.write(
        folder.resolve("Narrow.java"), Solutions.RIGHT.replace("p.duration", "(int) p.duration"));
    Solutions.write(folder.resolve("Wide.java"), Solutions.RIGHT);

    Run check = tiltyard("check Narrow.java --group examples");

    assertThat(check.status()).isZero();
    assertThat(check.out()).startsWith("mine: AC").contains(WRONG_AT_HUGE_TIMES);
    assertThat(tiltyard("check Wide.java --group examples").out()).doesNotContain("goes wrong");
    assertThat(tiltyard("bench --count --quick Narrow.java --solver mine").out())
        .contains("but not at huge times", "2147483648");
    assertThat(tiltyard("compare Wide.java Narrow.java --time 0").out())
        .contains("Narrow.java goes wrong", WRONG_AT_HUGE_TIMES)
        .doesNotContain("Wide.java goes wrong");
  }

  @Test
  void solveAsksTheSolverAboutOtherTimes() throws Exception {
    Solutions.write(
        folder.resolve("Mine.java"), "if (p.endTime() == 1) return p.start();" + Solutions.RIGHT);
    Files.copy(Path.of("../examples/ring-1.json"), folder.resolve("ring.json"));

    Run solved = tiltyard("solve ring.json --plugins Mine.java --solver mine --at 1,9");

    assertThat(solved.out())
        .contains("at 1: [1, 1]", "at 9: [1, 4]", "at 1: the right answer is [1, 2]");
    assertThat(solved.status()).isOne();
  }

  @Test
  void anOldVersionBringsItsOldNeighbours() throws Exception {
    Solutions.write(
        folder.resolve("Mine.java"), "if (Flag.IS_WRONG) return p.start();" + Solutions.RIGHT);
    String flag = "class Flag { static boolean IS_WRONG = true; }";
    Files.writeString(folder.resolve("Flag.java"), flag);
    run("git", "init");
    run("git", "add", ".");
    run("git", "-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "-m", "Begin");
    Files.writeString(folder.resolve("Flag.java"), flag.replace("true", "false"));

    assertThat(tiltyard("compare Mine.java --since HEAD").out())
        .contains("the old version, Mine.java at HEAD, is not right", "WA");
  }
}
