package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.tiltyard.compare.internal.report.BenchReport;
import org.tiltyard.compare.internal.results.ResultsFile;
import org.tiltyard.io.EventTableReader;
import org.tiltyard.io.InputException;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.MazeFileWriter;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.PonyState;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.SavedGames;
import org.tiltyard.io.ScenarioReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.text.CellText;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.judge.internal.assignment.AssignmentFile;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;

/**
 * Every parser of ours, for the mutation test and for Jazzer. Each may refuse its input, but only
 * in the way that gives a user a clear message.
 */
public enum Parsers {
  MAZE {
    @Override
    void read(byte[] bytes) throws IOException {
      MazeFile file = new MazeFileReader(input(bytes)).first();
      StringWriter json = new StringWriter();
      new MazeFileWriter(file, MazeFormat.JSON).writeTo(json);
      if (!new MazeFileReader(TextInput.of("again", json.toString()))
          .first()
          .maze()
          .equals(file.maze())) {
        throw new AssertionError("the maze changed on its way through JSON");
      }
    }
  },
  TILT {
    @Override
    void read(byte[] bytes) {
      new TiltProblemReader(input(bytes)).readAll();
    }
  },
  EVENTS {
    @Override
    void read(byte[] bytes) {
      EventTableReader.read(input(bytes));
    }
  },
  CHASE {
    @Override
    void read(byte[] bytes) {
      MazeFileReader.readChase(input(bytes), ReadOptions.NONE);
      if (new String(bytes, UTF_8).contains("turns")) {
        SavedGames.read(input(bytes));
      } else {
        PonyState.read(input(bytes));
      }
    }
  },
  SCENARIOS {
    @Override
    void read(byte[] bytes) {
      ScenarioReader.read(input(bytes), BOARD);
    }
  },
  ANSWER {
    @Override
    void read(byte[] bytes) {
      RouteJson.read(input(bytes), new RouteProblem(BOARD, new Cell(0, 0), new Cell(2, 2)));
    }
  },
  WORD {
    @Override
    void read(byte[] bytes) {
      String text = new String(bytes, UTF_8);
      if (text.startsWith("[")) {
        CellText.parse(text);
      } else {
        WholeNumbers.parse(text);
      }
    }
  },
  ROSTER {
    @Override
    void read(byte[] bytes) throws IOException {
      readAsFile(bytes, file -> Roster.read(file, Optional.empty()));
    }
  },
  ASSIGNMENT {
    @Override
    void read(byte[] bytes) throws IOException {
      readAsFile(bytes, AssignmentFile::read);
    }
  },
  RESULTS {
    @Override
    void read(byte[] bytes) throws IOException {
      readAsFile(
          bytes,
          file -> new BenchReport(ResultsFile.read(file), Optional.empty(), "", "").toText());
    }
  };

  private static final Maze BOARD = Maze.of("...", "...", "...");

  abstract void read(byte[] bytes) throws IOException;

  /** Returns whether the input was accepted. */
  @CanIgnoreReturnValue
  boolean accepts(byte[] bytes) throws IOException {
    try {
      read(bytes);
      return true;
    } catch (InputException | InvalidProblemException refusal) {
      return false;
    }
  }

  /** Jazzer's way in. The property {@code parser} names the one to try. */
  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    valueOf(System.getProperty("parser")).accepts(bytes);
  }

  private static TextInput input(byte[] bytes) {
    return TextInput.of("in", new ByteArrayInputStream(bytes)).reportingTo(note -> {});
  }

  private interface FileParser {
    @CanIgnoreReturnValue
    Object read(Path file) throws IOException;
  }

  private static void readAsFile(byte[] bytes, FileParser parser) throws IOException {
    Path file = Files.createTempFile("tiltyard-parser", "");
    try {
      parser.read(Files.write(file, bytes));
    } finally {
      Files.delete(file);
    }
  }
}
