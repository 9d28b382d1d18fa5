package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The verdict on a time depends on the machine, so these tests check all that does not. */
class CompareCommandIT {
  private static final String WORKLOAD =
      "{\"maze\": [\"...\", \".#.\"], \"start\": [0, 0], \"events\": [[0, \"right\"], [2,"
          + " \"down\"]], \"end_time\": 9, \"course\": 1}";

  @TempDir Path folder;

  private Run compare(String... arguments) throws IOException, InterruptedException {
    return Installation.finish(
        Installation.tiltyard(folder, ObjectArrays.concat("compare", arguments)));
  }

  private String git(String... arguments) throws IOException, InterruptedException {
    String[] git = {
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.org",
      "-c",
      "commit.gpgsign=false"
    };
    Run run =
        Installation.finish(
            Installation.command(folder, ObjectArrays.concat(git, arguments, String.class)));
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  @Test
  void theOldVersionComesFromGitAndTheWorkingTreeStays() throws Exception {
    Path source = folder.resolve("Mine.java");
    Files.writeString(folder.resolve("small.json"), WORKLOAD);
    Solutions.write(source, Solutions.RIGHT);
    git("init");
    git("add", ".");
    git("commit", "-m", "Solve it");
    Solutions.write(
        source,
        "int sum = 0; for (int i = 0; i < 500; i++) sum += i; if (sum < 0) return null;"
            + Solutions.RIGHT);
    String changes = git("status", "--short", "--ignored") + git("diff");

    Run run =
        compare(
            "Mine.java", "--since", "HEAD", "--workload", "small.json", "--time", "0", "--json");

    assertThat(run.err()).containsOnlyOnce("\"course\" is not a field");
    JsonNode result = new ObjectMapper().readTree(run.out());
    assertThat(result.path("operations_ratio").asDouble()).as("%s", run).isGreaterThan(2);
    assertThat(result.get("ratio").asDouble())
        .isBetween(result.get("low").asDouble(), result.get("high").asDouble());
    assertThat(run.status()).isEqualTo(result.get("change").asText().equals("slower") ? 1 : 0);
    assertThat(git("status", "--short", "--ignored") + git("diff")).isEqualTo(changes);
    assertThat(compare("Mine.java", "--since", "nowhere").err()).contains("--since", "nowhere");
  }

  /** The old version is wrong, which shows that it came from git and saves the timing. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theOldVersionComesFromGitInAHookOfALinkedWorktree() throws Exception {
    Solutions.write(
        Files.createDirectory(folder.resolve("src")).resolve("Mine.java"), "return p.start();");
    git("init");
    git("add", ".");
    git("commit", "-m", "Begin");
    git("worktree", "add", "linked");
    Solutions.write(folder.resolve("linked/src/Mine.java"), Solutions.RIGHT);
    Path hook = Files.createDirectories(folder.resolve(".git/hooks")).resolve("pre-commit");
    Files.writeString(
        hook,
        "#!/bin/sh\n'%s' compare src/Mine.java --since HEAD >said.txt 2>&1 || :\n"
            .formatted(Installation.LAUNCHER));
    assertThat(hook.toFile().setExecutable(true)).isTrue();

    git("-C", "linked", "commit", "-am", "Solve it");

    assertThat(folder.resolve("linked/said.txt"))
        .content()
        .contains("the old version, src/Mine.java at HEAD, is not right");
  }

  @Test
  void aWrongVersionIsNotTimed() throws Exception {
    Solutions.write(folder.resolve("Mine.java"), "return p.start();");

    Run run = compare("jump", "Mine.java");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("the new version, Mine.java, is not right", "WA");
  }
}
