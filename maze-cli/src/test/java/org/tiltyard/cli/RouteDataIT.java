package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tiltyard.cli.RouteDataTest.exactUnder;
import static org.tiltyard.cli.RouteDataTest.plan;
import static org.tiltyard.cli.RouteDataTest.rows;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These sets of outside answers are too large for {@code mvn test}. */
class RouteDataIT {
  @ParameterizedTest
  @ValueSource(strings = {"ice", "micromouse"})
  void matchesTheComputedCosts(String folder) throws IOException {
    List<List<String>> table = rows(folder + "/computed.tsv");
    for (List<String> row : table.subList(1, table.size())) {
      for (int column = 1; column < row.size(); column++) {
        List<String> rules = Splitter.on('_').splitToList(table.get(0).get(column));
        for (String planner : exactUnder(rules.get(0), rules.get(1))) {
          JsonNode answer =
              plan(
                      Run.data(folder + "/" + row.get(0)),
                      "--solver",
                      planner,
                      "--minimize",
                      rules.get(0),
                      rules.get(1).equals("steer") ? "--moves" : "--arrive",
                      rules.get(1))
                  .get(0);
          assertThat(answer.path(rules.get(0)).asText("-1"))
              .as("%s %s %s", planner, row.get(0), rules)
              .isEqualTo(row.get(column));
        }
      }
    }
  }

  @Test
  void matchesThePublishedLengths() throws IOException {
    String scenarios = "movingai/maze-128-128-1-even-1.scen";
    List<Integer> published =
        rows(scenarios).stream().skip(1).map(row -> (int) Double.parseDouble(row.get(8))).toList();
    for (String planner : exactUnder("steer", "cells")) {
      assertThat(
              plan(
                      Run.data("movingai/maze-128-128-1.map"),
                      "--scenarios",
                      Run.data(scenarios).toString(),
                      "--solver",
                      planner,
                      "--moves",
                      "steer",
                      "--minimize",
                      "cells")
                  .stream()
                  .map(answer -> answer.get("cells").asInt()))
          .hasSize(2040)
          .containsExactlyElementsOf(published);
    }
  }
}
