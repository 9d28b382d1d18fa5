package org.tiltyard.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Move;

class ChaseFormatsTest {
  private static final Maze MAZE =
      Maze.builder().addRow("..").addRow("..").addWall(0, 0, Direction.DOWN).build();
  private static final ChaseProblem CHASE =
      new ChaseProblem(MAZE, new Cell(0, 0), new Cell(0, 1), new Cell(1, 0), 0, false);
  private static final String DRAWING = "+---+---+\n| P   D |\n+---+   +\n| E     |\n+---+---+";
  private static final String STATE =
      "{\"pony\":[0],\"domokun\":[1],\"end-point\":[2],\"size\":[2,2],\"difficulty\":3,\"data\":[[\"west\",\"north\"],[\"north\"],[\"west\",\"north\"],[]],\"maze_id\":\"x\",\"game-state\":{\"state\":\"Active\",\"state-result\":\"Successfully"
          + " created\"}}";

  /** As the first release wrote it. Every later one must open it. */
  private static final String SAVED_VERSION_1 =
      """
      {"format": "tiltyard-chase", "format_version": 1, "player": "flee", "result": "lost", \
      "seed": 7, "difficulty": 3, "safe_stay": true, "pony": [0, 0], "domokun": [0, 1], \
      "exit": [1, 0], "maze": ["..", ".."], "walls": ["79", "7c"], \
      "turns": [["east", [0, 1], [0, 1]]]}\
      """;

  @Test
  void readsADrawingAsPeopleSaveIt() {
    for (String text : List.of(DRAWING, DRAWING.indent(4), DRAWING.replace("| E     |", "  E"))) {
      for (byte[] saved : Inputs.savedForms(text)) {
        assertThat(MazeFileReader.readChase(Inputs.of(saved), ReadOptions.NONE).toChase())
            .isEqualTo(CHASE);
      }
    }
  }

  @Test
  void readsMarksInAGridAndInJson() {
    assertThat(
            MazeFileReader.readChase(
                    Inputs.of(
                        "{\"maze\": [\"PD\", \"..\"], \"walls\": [\"40\", \"00\"], \"exit\": [1,"
                            + " 0]}"),
                    ReadOptions.NONE)
                .toChase())
        .isEqualTo(CHASE);
    assertThat(MazeFileReader.readChase(Inputs.of("#.D\n"), ReadOptions.NONE).domokun())
        .contains(new Cell(0, 2));
  }

  @Test
  void writesTheApisStateAndDrawing() {
    PonyState state = PonyState.read(Inputs.of(STATE));

    assertThat(state.maze()).isEqualTo(MAZE);
    assertThat(state.toJson()).isEqualTo(STATE);
    assertThat(state.toDrawing()).isEqualTo(DRAWING);
  }

  @Test
  void opensAndWritesVersionOneOfASavedGame() {
    ChaseProblem problem =
        new ChaseProblem(MAZE, new Cell(0, 0), new Cell(0, 1), new Cell(1, 0), 3, true);
    ChaseReplay game =
        new ChaseReplay(
            problem,
            "flee",
            OptionalLong.of(7),
            List.of(new ChaseReplay.Turn(Move.EAST, new Cell(0, 1), new Cell(0, 1))),
            ChaseResult.LOST);

    assertThat(SavedGames.read(Inputs.of(SAVED_VERSION_1))).isEqualTo(game);
    assertThat(SavedGames.toJson(game)).isEqualTo(SAVED_VERSION_1);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments(DRAWING.replace("E", "P"), "a second P"),
        arguments(DRAWING.replace("E", "x"), "'x' in column 0"),
        arguments(DRAWING.replace("E ", "E|"), "out of place"),
        arguments(
            DRAWING.replace("+---+   +", "+---+"), "line 3: \"+---+\" is not a line of posts"),
        arguments(DRAWING.substring(0, 39), "ends early"),
        arguments(STATE.replace("[2,2]", "[2,3]"), "\"data\" has 4 cells"),
        arguments(STATE.replace("[2,2]", "[5000,1]"), "from 1 to 4096"),
        arguments(STATE.replace("[2]", "[4]"), "\"end-point\" is cell 4"),
        arguments(STATE.replace("[2]", "[]"), "one or two numbers"),
        arguments(STATE.replace("[]", "[\"east\"]"), "data[3]: found \"east\""),
        arguments(STATE + STATE, "holds one chase"),
        arguments("{}", "has no \"maze\""),
        arguments(STATE.replace("\"size\":[2,2],", ""), "has no \"size\""),
        arguments(STATE.replace("difficulty", "dificulty"), "if you meant \"difficulty\""),
        arguments("{\"maze\": [\"PDE\"], \"safeStay\": true}", "if you meant \"safe_stay\""),
        arguments(SAVED_VERSION_1.replace("version\": 1", "version\": 2"), "update Tiltyard"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void namesTheFault(String text, String message) {
    assertThatThrownBy(() -> MazeFileReader.readChase(Inputs.of(text), ReadOptions.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void namingTheFormatDropsNoState() {
    ReadOptions named = ReadOptions.NONE.withFormat(Optional.of(MazeFormat.PONY_STATE));
    assertThat(new MazeFileReader(Inputs.of(STATE + STATE), named).readRoutes()).hasSize(2);
    assertThatThrownBy(() -> MazeFileReader.readChase(Inputs.of(STATE + STATE), named))
        .hasMessageContaining("holds one chase");
  }
}
