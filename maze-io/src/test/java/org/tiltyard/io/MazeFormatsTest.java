package org.tiltyard.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.random.Mazes;

class MazeFormatsTest {
  private static final Maze BLOCKS = Maze.of("..#.", "....", "#...");

  private static MazeFile read(String text) {
    return new MazeFileReader(Inputs.of(text.replace('/', '\n'))).first();
  }

  /** Returns a file with all that the format can hold of it. */
  static String sample(MazeFormat format) throws IOException {
    MazeFile file =
        MazeFile.of(
            new RouteProblem(
                format.walls == MazeFormat.Walls.BLOCKS ? BLOCKS : Mazes.backtracker(3, 4, 0, 1),
                new Cell(0, 1),
                new Cell(2, 3)));
    if (format == MazeFormat.PONY_STATE) {
      file = new MazeFile(file.maze(), file.start(), file.goals(), Optional.of(new Cell(1, 1)));
    }
    StringWriter text = new StringWriter();
    new MazeFileWriter(file, format).writeTo(text);
    return text.toString();
  }

  @ParameterizedTest
  @EnumSource
  void readsWhatItWritesHoweverThatIsSaved(MazeFormat format) throws IOException {
    for (byte[] saved : Inputs.savedForms(sample(format))) {
      for (Optional<MazeFormat> known :
          List.of(Optional.<MazeFormat>empty(), Optional.of(format))) {
        MazeFile file =
            new MazeFileReader(Inputs.of(saved), ReadOptions.NONE.withFormat(known)).first();

        assertThat(file.maze())
            .isEqualTo(
                format.walls == MazeFormat.Walls.BLOCKS ? BLOCKS : Mazes.backtracker(3, 4, 0, 1));
        assertThat(file.start() + " " + file.goals())
            .isEqualTo(
                switch (format.marks) {
                  case NONE -> "Optional.empty []";
                  case CONTEST -> "Optional[[2, 0]] [[1, 1], [1, 2]]";
                  default -> "Optional[[0, 1]] [[2, 3]]";
                });
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "My maze/s.#./..../#..g",
        "SF0./..../0...",
        "SG10/0000/1000",
        "Maze #1/..#./..../#.../# done",
        "Level 101//0010/0000/1000",
        "Maze/..#./..../#...",
        "Maze one/[[0,0,1,0],/[0,0,0,0],[1,0,0,0]]",
        "grid = [[0,0,1,0],[0,0,0,0],[1,0,0,0]]",
        "int[,] maze = new int[,] {/{0,0,1,0},/{0,0,0,0},/{1,0,0,0}};",
        "const maze = [/  [0,0,1,0],/  [0,0,0,0],/  [1,0,0,0]/];",
        "int[][] maze = {/  {0,0,1,0},/  {0,0,0,0},/  {1,0,0,0}/};",
        "Level one/int maze[3][4] =/{/  {0,0,1,0},/  {0,0,0,0},/  {1,0,0,0}/};",
        "static char[][] maze = new char[][]"
            + " {/{'.','.','#','.'},/{'.','.','.','.'},/{'#','.','.','.'}};",
        "String[] maze = {/\"..#.\",/\"....\",/\"#...\"};",
        "[[0 0 1 0]/ [0 0 0 0]/ [1 0 0 0]]",
        "S . # ./. . . ./# . . G",
        "S,0,#,0/0,0,0,0/#,0,0,G",
        "w,x,y,z/0,0,1,0/0,0,0,0/1,0,0,0",
        "id,A,B,C,D/0,0,0,1,0/1,0,0,0,0/2,1,0,0,0",
        "   0  1  2  3/0  0  0  1  0/1  0  0  0  0/2  1  0  0  0",
        "Title/type octile/height 3/width 4/map/..@./..../@...",
        "..0./..../0...",
        "0010/0000/1000",
        "0;0;1;0;/0;0;0;0;/1;0;0;0;",
        "0 0 1 0/0 0 0 0/1 0 0 0",
        "0E+00 0.0e+00 1.0e+00 0.0e+00/0.0 0.0 0.0 0.0/1.0 0.0 0.0 0.0",
        ",0,1,2,3/0,0,0,1,0/1,0,0,0,0/2,1,0,0,0",
        "A,B,C,D/\"0\",\"0\",\"1\",\"0\"/0,0,0,0/,,,/1,0,0,0",
        "[\"..#.\", \"....\", \"#...\"]",
        "{\"maze\": [[0,0,1,0], [0,0,0,0], [1,0,0,0]], \"size\": \"big\", \"ball\": \"red\"}",
        "Example 1:/Input: maze = [[0,0,1,0],[0,0,0,0],[1,0,0,0]], ball = [0,0], hole ="
            + " [2,3]/Output: \"rdr\"",
        "type octile/width 4/height 3/map/.GT./s.../w..."
      })
  void readsOtherSpellingsOfOneMaze(String text) {
    assertThat(read(text).maze()).isEqualTo(BLOCKS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cell,E,W,N,S/\"(0, 1)\",0,0,0,0|line 2: the cells must run from \"(1, 1)\"",
        "cell,N,S,E,W/\"(1, 1)\",0,0,0,0|just the columns cell,E,W,N,S",
        "..0/.1.|\"1\" (1, in line 2)",
        "0,1/0,2|line 2: the row has '2'",
        "0,1,0/0,1|line 2: maze row 1 has length 2",
        "S.S|a second S",
        "version 1/0 a.map 2 2 0 0 1 1 2|--scenarios",
        "type octile/height 2/width 1/map/.|the rows make a 1 x 1 maze",
        "0 0 1 1 1 1/0 2 1 1 1 1|the cell 0 1 is missing",
        "0 2 1 1 1 1/0 1 1 1 1 1/0 2 1 1 1 1|line 3: the cell 0 2 comes twice",
        "0 5000 1 1 1 1|limit of 4095",
        "{\"maze\": [\".\"], \"moves\": \"slide\"}|moves: found \"slide\" but expected roll or"
            + " steer",
        "{\"maze\": [\".\"], \"goal\": [0, 0], \"goals\": [[0, 0]]}|comes twice",
        "[]|found no maze",
        "SX./..G|line 1",
        "XXXXX/#S.G#|line 1",
        "0.0/1.0|line 2: the row has '1'",
        "0,0,0,0,0,0/0,1,0,0,1,0/1,0,0,0,2,0|line 3: the row has '2'",
        "NaN,0/0,1|line 1: the row has \"NaN\"",
        "ab.0/..0.|line 1"
      })
  void namesTheFault(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|0,",
        "''|0,1/",
        "[[|0,",
        "[|[0],",
        "type octile/height 1/width 1/map/|./",
        "{\"goals\": [|[0,0],",
        "o---o/|'|   |/o   o/'"
      })
  void refusesAnEndlessFile(String opening, String repeated) {
    assertThatThrownBy(
            () ->
                new MazeFileReader(
                        Inputs.endless(opening.replace('/', '\n'), repeated.replace('/', '\n')))
                    .first())
        .hasMessageFindingMatch("limit|has over");
  }

  @Test
  void saysWhatAFormatWouldLose() {
    MazeFile problem = read("{\"maze\": [\"S.#\", \"..G\"], \"events\": [], \"moves\": \"steer\"}");

    assertThat(new MazeFileWriter(problem, MazeFormat.JSON).losses()).isEmpty();
    assertThat(new MazeFileWriter(problem, MazeFormat.ICE).losses())
        .containsExactly("the events", "the route's rules");
    assertThat(new MazeFileWriter(problem, MazeFormat.NUM).losses())
        .contains("the blocks, which become walled-in cells", "the start", "the goals");
    assertThatThrownBy(
            () -> new MazeFileWriter(MazeFile.of(Mazes.backtracker(2, 2, 0, 1)), MazeFormat.GRID))
        .hasMessageContainingAll("thin walls", "micromouse");
    assertThatThrownBy(() -> new MazeFileWriter(problem, MazeFormat.PONY_STATE))
        .hasMessageContaining("needs the pony, Domokun");
  }

  @Test
  void jsonKeepsDomokunWhateverTheNumberOfGoals() throws IOException {
    for (String grid : List.of("PD..", "PD.E", "PDEE", ".DEE")) {
      MazeFile file = read(grid);
      StringWriter json = new StringWriter();
      new MazeFileWriter(file, MazeFormat.JSON).writeTo(json);

      assertThat(file.domokun()).contains(new Cell(0, 1));
      assertThat(read(json.toString())).as(grid).isEqualTo(file);
    }
  }

  @Test
  void aScenariosXIsItsColumn() {
    for (byte[] saved : Inputs.savedForms("version 1.0\n0 my map.map 4 3 3 0 1 2 2.83\n")) {
      assertThat(ScenarioReader.read(Inputs.of(saved), BLOCKS))
          .containsExactly(new Scenario(new Cell(0, 3), new Cell(2, 1), new BigDecimal("2.83")));
    }
    assertThatThrownBy(
            () -> ScenarioReader.read(Inputs.of("version 1\n0\tm\t3\t4\t0\t0\t0\t0\t0"), BLOCKS))
        .hasMessageContaining("line 2: the scenario is for a map 3 wide");
  }

  @Test
  void aScenarioOnAWallCostsOnlyItsLine() {
    List<String> said = new ArrayList<>();
    TextInput input =
        Inputs.of("version 1\n0 m 4 3 2 0 0 0 2\n0 m 4 3 1 0 0 0 1").reportingTo(said::add);
    assertThat(ScenarioReader.read(input, BLOCKS)).hasSize(2);
    assertThat(said).singleElement().asString().contains("line 2: start [0, 2] is on a wall");
  }

  @Test
  void pyamazeCountsFromOneAndMarksOpenSides() {
    MazeFile file =
        read(
            "My maze,,,,/,,,,/cell,E,W,N,S/\"(1, 1)\",0,0,0,1/\"(2, 1)\",1,0,1,0/\"(1,"
                + " 2)\",0,0,0,1/\"(2, 2)\",0,1,1,0");
    assertThat(file.maze())
        .isEqualTo(Maze.builder().addRow("..").addRow("..").addWall(0, 0, Direction.RIGHT).build());
  }

  @Test
  void aTitleThatMentionsACellIsNotPyamazesHeader() {
    assertThat(read("Each cell is open or a wall/Start from (0, 0)/.#/..").maze())
        .isEqualTo(Maze.of(".#", ".."));
  }

  @Test
  void aListOfOneWalledCellIsReadWithANoteOfTheOtherReading() {
    List<String> said = new ArrayList<>();
    MazeFile file = new MazeFileReader(Inputs.of("0 0 1 1 1 1").reportingTo(said::add)).first();
    assertThat(file.maze()).isEqualTo(Maze.of("."));
    assertThat(said).singleElement().asString().contains("add --format csv");
  }
}
