package org.tiltyard.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.model.Maze;

class MazeReaderTest {
  @Test
  void readsAGridAsPeopleSaveIt() {
    for (byte[] saved : Inputs.savedForms("#..\n..#\n")) {
      assertThat(MazeReader.read(Inputs.of(saved))).isEqualTo(Maze.of("#..", "..#"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/../., line 3: maze row 1 has length 1",
    "..//.., line 2: an empty line",
    ".. ., in column 2"
  })
  void namesTheFault(String rows, String message) {
    assertThatThrownBy(() -> MazeReader.read(Inputs.of(rows.replace('/', '\n'))))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {".", ".\n"})
  void refusesAnEndlessMaze(String repeated) {
    assertThatThrownBy(() -> MazeReader.read(Inputs.endless("", repeated)))
        .hasMessageContaining("the limit is 4096");
  }
}
