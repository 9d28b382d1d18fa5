package org.tiltyard.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;

class JsonFieldsTest {
  private static final String TILT =
      "{\"maze\": [\"...\"], \"start\": [0, 0], \"events\": [[0, \"right\"]], \"end_time\": 9";

  private final List<String> said = new ArrayList<>();

  private TextInput input(String text) {
    return Inputs.of(text).reportingTo(said::add);
  }

  @Test
  void aFieldOfAnotherProblemGetsOneWarningInAFile() {
    String problem = TILT + ", \"hole\": [0, 1], \"name\": \"red\", \"note\": 1}\n";
    assertThat(new TiltProblemReader(input(problem.repeat(3))).readAll()).hasSize(3);
    assertThat(said)
        .containsExactly(
            "warning: in, line 1: \"note\" is not a field that Tiltyard knows, and is not used",
            "warning: in, line 1: \"hole\" is not used, since it is no part of a tilt problem");
  }

  @ParameterizedTest
  @ValueSource(strings = {"endTime", "end time", "start2"})
  void aRefusalDoesNotPointAtAPartOfAFieldsName(String name) {
    String problem = TILT + ", \"" + name + "\": 5}";
    assertThatThrownBy(() -> new TiltProblemReader(input(problem)).readAll())
        .hasMessageStartingWith("in, line 1: \"" + name + "\" is not a field");
  }

  @Test
  void aRouteWarnsOfEventsAndAChaseOfGoals() {
    new MazeFileReader(input(TILT + ", \"goal\": [0, 2]}"), ReadOptions.NONE.forRoute()).first();
    MazeFileReader.readChase(input("{\"maze\": [\"PDE\"], \"goals\": [[0, 0]]}"), ReadOptions.NONE);
    assertThat(said)
        .map(line -> line.replaceAll("^[^\"]*\"|\".*", ""))
        .containsExactly("events", "end_time", "goals");
  }

  @Test
  void aChaseIsKnownWhereverItsFieldsStand() {
    MazeFile file =
        new MazeFileReader(
                input(
                    "{\"by\": {\"a\": 1}, \"maze\": [\"...\"], \"pony\": [0, 0], \"domokun\": [0,"
                        + " 1], \"exit\": [2], \"difficulty\": 5}"))
            .first();
    assertThat(file.toChase())
        .isEqualTo(
            new ChaseProblem(
                Maze.of("..."), new Cell(0, 0), new Cell(0, 1), new Cell(0, 2), 5, false));
  }

  @Test
  void aRouteMayUseAChasesWordsForNotesOfItsOwn() {
    String text =
        "{\"maze\": [\"S.G\"], \"data\": [[1]], \"difficulty\": \"hard\", \"result\": {\"a\": []},"
            + " \"pony\": \"Rarity\"}";
    assertThat(Inputs.drawn(new MazeFileReader(input(text)).first())).isEqualTo("S.G");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Input: maze = [[0,0]], start = [0,0], destination = [0,1]|roll, stop, fewest cells",
        "Input: maze = [[0,0]], ball = [0,0], hole = [0,1]|roll, pass, fewest cells",
        "Input: maze = [[0,0]], ball = [0,0], hole = [0,1], minimize = tilts|roll, pass, fewest"
            + " tilts",
        "{\"maze\": [[0,0]], \"start\": [0,0], \"destination\": [0,1]}|roll, pass, fewest tilts"
      })
  void aPastedStatementBringsItsRules(String text, String rules) {
    assertThat(new MazeFileReader(input(text)).first().toRoute().rules()).hasToString(rules);
  }

  @ParameterizedTest
  @CsvSource({
    "wall, \"walls\"",
    "minimise, \"minimize\"",
    "move, \"moves\"",
    "arrival, \"arrive\"",
    "evnets, \"events\"",
    "Holes, \"holes\"",
    "Walls, \"walls\"",
    "Balls, \"balls\"",
    "Goals, \"goals\"",
    "repeat, give the \"period\"",
    "portals, a rule that Tiltyard does not have",
    "rules, beside \"maze\""
  })
  void aFieldThatWouldChangeTheProblemIsRefused(String field, String advice) {
    String problem = TILT + ", \"" + field + "\": [1]}";
    assertThatThrownBy(() -> new TiltProblemReader(input(problem)).readAll())
        .hasMessageContainingAll(field, advice);
    assertThatThrownBy(() -> new MazeFileReader(input(problem)).first())
        .hasMessageContainingAll(field, advice);
  }
}
