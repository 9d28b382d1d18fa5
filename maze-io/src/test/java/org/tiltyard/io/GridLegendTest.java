package org.tiltyard.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.model.Cell;

/** Grids as courses write them. In the texts a slash ends a line. */
class GridLegendTest {
  private final List<String> said = new ArrayList<>();

  private String read(String text, ReadOptions options) {
    TextInput input = Inputs.of(text.replace('/', '\n')).reportingTo(said::add);
    return Inputs.drawn(new MazeFileReader(input, options).first());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      value = {
        "#####/S   #/### G!#####/S...#/###.G!a blank as open",
        "###B#/#   #/A ###!###G#/#...#/S.###!\"A\" as start",
        "####/#  #/  B#/#A##!####/#..#/..G#/#S##!a blank",
        "#####/#S  #/#  G/#####!#####/#S..#/#..G./#####!line 3 is short",
        "`  #####/  #S G#/  #####`!#####/#S.G#/#####!a blank",
        "%%%%%%/%P G.%/%o%%.%/%%%%%%!######/#S..G#/#.##G#/######!\".\" as goal",
        "%%%%/%S.%/%.G%/%%%%!####/#S.#/#.G#/####!\"%\" as wall",
        "*****/*S E*/*****!#####/#S.G#/#####!\"*\" as wall",
        "XXXX/XSOX/XOEX/XXXX!####/#S.#/#.G#/####!\"X\" as wall",
        "--@-/-@--/---@!..#./.#../...#!\"@\" as wall",
        "\u2588\u2588\u2588\u2588/\u2588S \u2588/\u2588\u2588\u2588\u2588!####/#S.#/####!as wall",
        "2222/2772/2222!####/#..#/####!\"2\" as wall",
        "# # # #/# S   #/#   G #/# # # #!####/#S.#/#.G#/####!every second character",
        "# - #/- - #!#.#/..#!\"-\" as open",
        "S . 0/. . F!S.#/..G!\"0\" (only in line 1) as wall",
        "S\t.\t0/.\t.\tF!S.#/..G!\"0\" (only in line 1) as wall",
        "[[\"S\", \".\", \"0\"], [\".\", \".\", \"F\"]]!S.#/..G!\"0\" (only in line 1) as wall",
        "{\"maze\": [\"S.0\", \"0.F\", \"0..\"], \"moves\": \"roll\"}!S.#/#.G/#..!\"0\" as wall",
        "x,,/,x,/,,x!#../.#./..#!a blank",
        "1,1,1/,,/1,1,1!###/.../###!line 2",
        "0,1/,/1,0!.#/#.!line 2 is passed over as empty",
        "0 1//1 0!.#/#.!line 2 is passed over as empty",
        "0,1/# a wall below/1,0!.#/#.!line 2 is passed over as a comment",
        "[0, 1, 0]/[1, 0, 0]!.#./#..!\"1\" as wall",
        "2 3/A.#/#.B!S.#/#.G!line 1 gives the size",
        "3,2/0,0,1/1,0,0!..#/#..!line 1 gives the size",
        "2/3/..#/#..!..#/#..!line 1 gives the size",
        "2 2/0 1/1 0!.#/#.!line 1 gives the size",
        "3 2/1 0/2 1/0 0 1/1 0 0!..#/#..!line 2, line 3 are passed over",
        "0000/0110/0110/0000!..../.##./.##./....!\"1\" as wall",
        "Day 3: The Maze/=====/S.#/#.G/Solved by nobody!S.#/#.G!line 5 is passed over as a remark",
        "S.#/#.G!S.#/#.G!``",
        "\"S.#\",/\"#.G\"!S.#/#.G!``",
        "  '####',/  'S  G',/  '####',!####/S..G/####!a blank",
        "\"010\"/\"001\"!.#./..#!\"1\" as wall",
        "2 3/1 1 0/0 1 1!##./.##!if 1 is open, add --wall 0",
        "P.D/#.E!S../#.G!``",
        "..D/#.E!.../#.G!``",
        "Row one/. # #/# # .!.##/##.!line 1 is passed over",
        "A,o,B/X,o,X!S.G/#.#!\"A\" as start",
        "`  X/XX /XSG`!..#/##./#SG!a blank as open",
        "----/S**G!..../S##G!\"-\" (only in line 1) as open",
        "S0/0F!S#/#G!\"0\" as wall",
        ",,S/,#,#/,,G!..S/.##/..G!at the edges are open cells",
        ",,/G,#,S!.../G#S!at the edges are open cells",
        "# S/   /G #!#.S/.../G.#!a blank as open",
        "####/E..#/##S#!####/G..#/##S#!\"E\" as goal",
        "2 3/A#B/...!S#G/...!line 1 gives the size",
        "{{1,0},{0,0},{0,1}}!#./../.#!\"1\" as wall",
        "010/001!.#./..#!\"1\" as wall",
        "+-+-+/|A  |/+-+ +/|B  |/+-+-+!S./G.!\"A\" as start",
        "+  +--+/|     |/+--+  +/|      /+--+--+!S./.G!two gaps",
        "+ S +---+/|       |/+---+   +/G       |/+---+---+!S./G.!``",
        "+-----+-----+/|  S     G  |/+-----+-----+!SG!``"
      })
  void infersTheLegendAndSaysSo(String text, String rows, String note) {
    assertThat(read(text, ReadOptions.NONE)).isEqualTo(rows);
    assertThat(said)
        .hasSize(note.isEmpty() ? 0 : 1)
        .allSatisfy(line -> assertThat(line).contains(note));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      value = {
        "FALSE,TRUE/FALSE,FALSE!line 1!--wall TRUE --open FALSE!.#/..",
        "W,W,W/1,0,1/1,1,1!line 1!--wall W --wall 1 --open 0!###/#.#/###",
        "1 2 1/0 0 1/1 3 1!line 1!--wall 1 --open 0 --start-mark 2 --goal-mark 3!#S#/..#/#G#",
        "#####/#S. #/# .G#/#####!line!--wall \"#\" --open . --open space!#####/#S..#/#..G#/#####",
        "0,0,0,0,0/0,S,1,1,0/0,1,0,G,0/0,0,0,0,0!--wall 0!--wall 0!#####/#S..#/#.#G#/#####",
        "S   G!--format grid!--format grid!S...G",
        "xxsx/e**x!line!--wall x --open \"*\"!##S#/G..#",
        "G . */. O ./* . .!line!--start-mark G --goal-mark O!S.#/.G./#..",
        "D.#/F.S!'D'!--start-mark D --goal-mark S --wall F!S.#/#.G",
        "S.D/#.G!'D'!--wall D!S.#/#.G",
        "S.d/#.E!'d'!--open d!S../#.G",
        "`  *  / S * /* * */ * E /   **`!--format grid --open space!--format grid --open"
            + " space!..#../.S.#./#.#.#/.#.G./...##",
        "` # #/G# S`!--format grid --open space!--format grid --open space!.#.#/G#.S",
        "D..R/G..D!line!--wall D --start-mark R!#..S/G..#",
        "`  S/ ##/  G`!only padding!--open space!..S/.##/..G",
        "WWWW/WPPW/WPPW/WSEP!line 2!--wall W --open P!####/#..#/#..#/#SG.",
        "S.X/..#/#.#!line 1!--wall \"#\" --open . --goal-mark X!S.G/..#/#.#",
        "wall,path/path,path!line 1!--wall wall --open path!#./.."
      })
  void aDoubtIsRefusedUntilOptionsSettleIt(String text, String line, String settling, String rows) {
    assertThatThrownBy(() -> read(text, ReadOptions.NONE))
        .hasMessageContaining(line)
        .hasMessageContaining(settling.substring(0, settling.indexOf(' ')));
    ReadOptions options = ReadOptions.NONE;
    for (Iterator<String> words = Splitter.on(' ').split(settling.replace("\"", "")).iterator();
        words.hasNext(); ) {
      options =
          switch (words.next()) {
            case "--format" ->
                options.withFormat(
                    Optional.of(MazeFormat.valueOf(Ascii.toUpperCase(words.next()))));
            case "--wall" -> options.withWall(words.next());
            case "--open" -> options.withOpen(words.next());
            case "--start-mark" -> options.withStart(words.next());
            default -> options.withGoal(words.next());
          };
    }
    assertThat(read(text, options)).isEqualTo(rows);
  }

  @Test
  void whereAChaseIsAskedForDIsDomokunBesideAnyStart() {
    assertThat(MazeFileReader.readChase(Inputs.of("S.d\n#.G"), ReadOptions.NONE).domokun())
        .contains(new Cell(0, 2));
  }

  @Test
  void aStatedWallHoldsOverTheUsualOne() {
    assertThat(read("010/110", ReadOptions.NONE.withWall("0"))).isEqualTo("#.#/..#");
  }

  @Test
  void aUsualWallIsTheFloorBesideAStatedOne() {
    assertThat(read("1 1 S/0 G 1", ReadOptions.NONE.withWall("0"))).isEqualTo("..S/#G.");
  }

  @Test
  void aTitleDoesNotHideTheTabsBetweenBlankCells() {
    assertThat(read("Demo/ \t \tX/X\t \t ", ReadOptions.NONE)).isEqualTo("..#/#..");
  }

  @Test
  void aStatedWallThatIsAbsentOpensNothing() {
    assertThat(read("XX./..X", ReadOptions.NONE.withWall("x"))).isEqualTo("##./..#");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      value = {
        "# # #/# S #/# . # <- here/# # #!line 3",
        "# # # #/# . . #/# ## #/# # # #!line 3",
        "#S.# start here/#..#/#.G#!line 1",
        "4 3/S../.../..G!line 1: \"4 3\" is neither a row nor the size",
        "2 2/0 1/0 1//1 0/1 1!line 4: there are two tables",
        "0,0,1/0,1,1//1,0,0/1,1,1!line 3: there are two tables",
        "S.0/.#./0.F!in line 2",
        "###/# ##/###!line 2",
        "+--+--+/|S    |/+--+  +/|X    |/+--+--+!line 4",
        "+--+--+/| |   |/+--+--+!line 2",
        "+--+-+/|     |/+--+  +/|     |/+--+--+!line 1"
      })
  void refusesASlipByItsLine(String text, String message) {
    assertThatThrownBy(() -> read(text, ReadOptions.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aRefusalCountsTheSymbolsAndProposesNoRole() {
    assertThatThrownBy(() -> read("xxsx/e**x", ReadOptions.NONE))
        .hasMessageContainingAll("\"x\" (4)", "\"*\" (2, in line 2)", "--wall, --open")
        .message()
        .doesNotContainPattern("--(wall|open) ");
  }
}
