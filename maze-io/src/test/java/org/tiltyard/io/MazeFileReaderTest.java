package org.tiltyard.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.model.Maze;

class MazeFileReaderTest {
  @Test
  void readsAGridAsPeopleSaveIt() {
    for (byte[] saved : Inputs.savedForms("#..\n..#\n")) {
      assertThat(new MazeFileReader(Inputs.of(saved)).first().maze())
          .isEqualTo(Maze.of("#..", "..#"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/../., line 3: maze row 1 has length 1",
    "..//.., line 2: an empty line",
    ".. ., in column 2"
  })
  void namesTheFault(String rows, String message) {
    assertThatThrownBy(() -> new MazeFileReader(Inputs.of(rows.replace('/', '\n'))).first().maze())
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {".", ".\n"})
  void refusesAnEndlessMaze(String repeated) {
    assertThatThrownBy(() -> new MazeFileReader(Inputs.endless("", repeated)).first().maze())
        .hasMessageContaining("the limit is 4096");
  }
}
