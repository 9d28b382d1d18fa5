package org.tiltyard.cli.internal.options;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainArgumentsTest {
  @Test
  void readsTheCommonestOptionsInAnyOrder() {
    assertThat(
            PlainArguments.of(
                "solve",
                "--json",
                "my maze.json",
                "--plugins",
                "Mine.java",
                "--solver",
                "mine",
                "-"))
        .contains(
            new PlainArguments(
                List.of(Path.of("my maze.json"), Path.of("-")),
                true,
                List.of(Path.of("Mine.java")),
                List.of("mine")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve",
        "solve a --help",
        "solve a --solver",
        "solve a --json --json",
        "solve a --solver --json",
        "solve @options",
        "solve a --solver b,c"
      })
  void leavesAnythingElseToTheFullParser(String command) {
    assertThat(PlainArguments.of(Iterables.toArray(Splitter.on(' ').split(command), String.class)))
        .isEmpty();
  }
}
