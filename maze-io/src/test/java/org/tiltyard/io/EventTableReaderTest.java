package org.tiltyard.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;

class EventTableReaderTest {
  private static final Timeline EVENTS =
      Timeline.builder().at(5, Tilt.LEFT).at(1_000_000_000, Tilt.UP).build();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5,left\n1000000000,up\n",
        "time,state\n5,left\n1e9,up\n",
        "Tilt;Time (s)\nLEFT;5,0\nUp;1,00E+09\n",
        "state\ttime\nleft\t5\nup\t10^9\n",
        "  5   left\n 1e9   up\n",
        "\"5\",\"left\"\n\"1,000,000,000\",\"up\"\n",
        "5, 'left'\n1e9, 'up'\n",
        "My events, 2026\n,\n\ntime,state\n5.0,left\n,\n1E+09,up\n",
        "Events\nwhen,what\n5,left\n# a comment\n1e9,up\n",
        "sep=;\n;time;state;note\n0;5;left;\"a; b\"\n1;1e9;up;\n",
        "| time | state |\n|---|---|\n| 5 | left |\n| 1e9 | up |\n",
        "[[5,\"left\"],[1000000000,\"up\"]]",
        "[\n  [\n    5,\n    \"left\"\n  ],\n  [1e9, \"up\"]\n]\n",
        "[(5, 'left'), (10**9, 'up')]\n",
        ",5,left,,\n,1e9,up,why not,\n"
      })
  void readsTablesAsPeopleSaveThem(String text) {
    for (byte[] saved : Inputs.savedForms(text)) {
      assertThat(EventTableReader.read(Inputs.of(saved))).isEqualTo(EVENTS);
    }
  }

  @Test
  void numbersThatBeginWithZeroAreTimesUnderAnyOtherHeading() {
    assertThat(EventTableReader.read(Inputs.of("tick,state\n0,left\n3,up\n")))
        .isEqualTo(Timeline.builder().at(0, Tilt.LEFT).at(3, Tilt.UP).build());
  }

  @Test
  void aHeaderAloneIsAnEmptyTimeline() {
    assertThat(EventTableReader.read(Inputs.of("time,state\n")).size()).isZero();
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("", "empty"),
        arguments("hello\n", "found no events"),
        arguments("0,rigth\n2,left\n", "line 1: \"0, rigth\" is not an event"),
        arguments("O,right\n2,left\n", "line 1: \"O, right\" is not an event"),
        arguments("\ntime,state\n\n0,left\n2,lefft\n", "line 5: \"lefft\" is not a state"),
        arguments("[0,right]\n2,down\n", "line 1: \"[0, right]\" is not an event"),
        arguments("0s,rihgt\n2,down\n", "line 1"),
        arguments("3,left\n2,up\n", "line 2: event time 2 follows time 3"),
        arguments("0,left\n,up\n", "line 2: \", up\" lacks a time"),
        arguments("0;left\n1.000;up\n", "could be a fraction or thousands"),
        arguments("left,0\nup,1,000\n", "more cells than the first"),
        arguments("1,0,left\n", "add a header"),
        arguments("right 2\ndown 3\n", "may be a start time or a duration"),
        arguments("duration,state\n2,left\n3,up\n", "if it gives durations"),
        arguments("move,hold_for\nleft,2\nup,3\n", "the column \"hold_for\" may not"),
        arguments("direction,steps\nleft,2\nup,3\n", "line 1: the column \"steps\" may not"),
        arguments("state,seconds\nleft,2\nup,3\n", "the column \"seconds\" may not"),
        arguments("time held,state\n2,left\n3,up\n", "the column \"time held\" may not"),
        arguments("time (ms),state\n0,left\n3000,up\n", "the column \"time (ms)\" may not"),
        arguments("time,duration,state\n0,1,left\n4,1,up\n", "line 1: the column \"duration\""),
        arguments("state;time;held for\nleft;0;\nup;4;1\n", "the column \"held for\""),
        arguments("time end state\n0 1 left\n4 5 up\n", "the column \"end\""),
        arguments("   time state\n0     0  left\n1     4    up\n", "no row number"),
        arguments("  state time\n0  left    0\n", "no row number"),
        arguments("  time state note\n0  3  left x\n", "no row number"),
        arguments("[[0, \"left\"],\n[2, \"lefft\"]]", "line 2: \"lefft\" is not a state"),
        arguments("[[0, \"left\"]]\n[[2, \"up\"]]", "more follows the list"),
        arguments("{\"events\": []}", "found an object but expected a list of events"),
        arguments("0,left\n1,\"up\n", "quoted cell"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void namesTheFault(String text, String message) {
    assertThatThrownBy(() -> EventTableReader.read(Inputs.of(text)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void refusesAnEndlessLine() {
    assertThatThrownBy(() -> EventTableReader.read(Inputs.endless("0,left\n", "1,")))
        .hasMessageContaining("line 2: the row has over");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# 0,right\n5,left\n1e9,up",
        "oops\n5,left\n1e9,up",
        "0,rihgt\ntime,state\n5,left\n1e9,up"
      })
  void warnsOfALineThatMayHaveBeenAnEvent(String text) {
    List<String> said = new ArrayList<>();
    assertThat(EventTableReader.read(Inputs.of(text).reportingTo(said::add))).isEqualTo(EVENTS);
    assertThat(said).singleElement().asString().contains("line 1 is passed over");
  }
}
