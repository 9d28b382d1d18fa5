package org.tiltyard.io;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.format.Codec;
import org.tiltyard.io.internal.format.DrawingCodec;
import org.tiltyard.io.internal.format.GridCodec;
import org.tiltyard.io.internal.format.MatrixCodec;
import org.tiltyard.io.internal.format.MovingAiCodec;
import org.tiltyard.io.internal.format.NumCodec;
import org.tiltyard.io.internal.format.PyamazeCodec;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;

/** The kinds of maze file, each with what it can hold and the codec that reads and writes it. */
public enum MazeFormat {
  /** Tiltyard's own, which holds everything. A pasted statement is read as this too. */
  JSON(Walls.BOTH, Marks.ALL, new JsonCodec()),
  /** Rows of {@code .} and {@code #}. */
  GRID(Walls.BLOCKS, Marks.ALL, new GridCodec('.', '#', "")),
  /** Rows of {@code .} for ice and {@code 0} for rock. */
  ICE(Walls.BLOCKS, Marks.START_AND_GOALS, new GridCodec('.', '0', "")),
  /** Rows of {@code 0} for open and {@code 1} for wall. */
  DIGITS(Walls.BLOCKS, Marks.NONE, new GridCodec('0', '1', "")),
  /** A table of {@code 0} and {@code 1}. */
  CSV(Walls.BLOCKS, Marks.NONE, new GridCodec('0', '1', ",")),
  /** A JSON list of lists of {@code 0} and {@code 1}. */
  MATRIX(Walls.BLOCKS, Marks.NONE, new MatrixCodec()),
  /** A Moving AI {@code .map}. */
  MOVINGAI(Walls.BLOCKS, Marks.NONE, new MovingAiCodec()),
  /** A drawing with {@code o} posts. */
  MICROMOUSE(Walls.THIN, Marks.START_AND_GOALS, new DrawingCodec('o')),
  /** The mms simulator's drawing, with {@code +} posts. */
  MMS(Walls.THIN, Marks.CONTEST, new DrawingCodec('+')),
  /** The mms simulator's list of each cell's walls. */
  NUM(Walls.THIN, Marks.CONTEST, new NumCodec()),
  /** pyamaze's table of each cell's open sides. */
  PYAMAZE(Walls.THIN, Marks.NONE, new PyamazeCodec()),
  /** The pony API's JSON. */
  PONY_STATE(Walls.THIN, Marks.ALL, new PonyStateCodec()),
  /** The pony API's drawing. */
  PONY_DRAWING(Walls.THIN, Marks.ALL, new DrawingCodec('+'));

  /** The kinds of wall that a format can hold. */
  enum Walls {
    BLOCKS,
    THIN,
    BOTH
  }

  /** The cells that a format can mark. */
  enum Marks {
    NONE,
    /** No mark is written, and a reader assumes the bottom left and the centre. */
    CONTEST,
    START_AND_GOALS,
    /** The start, the goals and Domokun. */
    ALL
  }

  final Walls walls;
  final Marks marks;
  final Codec codec;

  MazeFormat(Walls walls, Marks marks, Codec codec) {
    this.walls = walls;
    this.marks = marks;
    this.codec = codec;
  }

  /**
   * Returns the format with that name, in any letter case.
   *
   * @throws InvalidProblemException if there is none
   */
  public static MazeFormat named(String name) {
    return Stream.of(values())
        .filter(format -> Ascii.equalsIgnoreCase(format.toString(), name.strip()))
        .findAny()
        .orElseThrow(
            () ->
                new InvalidProblemException(
                    Quoted.of(name)
                        + " is not a format; the known ones are "
                        + Joiner.on(", ").join(values())));
  }

  /** Returns the name that {@code --format} takes. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }

  private static final class JsonCodec implements Codec {
    /** The beginning of an object, or of a list of objects. */
    private static final String OBJECT =
        "\\A\\s*+(?:\\{(?!\\s*+\\{)|\\[\\s*+(?:[{\\]/]|# ))|\\A.{0,9}\"maze\" *:";

    /** A statement assigns to {@code maze}, but does not declare it as a program does. */
    private static final String STATEMENT =
        "(?<!const |let |var )\\bmaze[ \\t]*=(?!\\s*+(?:\\{|new ))";

    private static final Pattern OPENING = Pattern.compile("(?i)" + OBJECT + "|" + STATEMENT);

    @Override
    public boolean recognises(String opening, String fileName) {
      return OPENING.matcher(opening).find();
    }

    @Override
    public void write(MazeFile content, Map<Cell, Character> letters, Writer out)
        throws IOException {
      ProblemJson.fieldsOf(content).writeTo(out);
      out.write('\n');
    }
  }

  private static final class PonyStateCodec implements Codec {
    @Override
    public boolean recognises(String opening, String fileName) {
      return opening.stripLeading().startsWith("{");
    }

    @Override
    public void checkWritable(MazeFile content) {
      if (content.start().isEmpty() || content.domokun().isEmpty() || content.goals().size() != 1) {
        throw new InvalidProblemException(
            "a pony-state needs the pony, Domokun and one exit; mark them P, D and E, or write a"
                + " pony-drawing");
      }
    }

    @Override
    public void write(MazeFile content, Map<Cell, Character> letters, Writer out)
        throws IOException {
      PonyState state =
          new PonyState(
              content.maze(),
              content.start().orElseThrow(),
              content.domokun().orElseThrow(),
              content.goals().get(0),
              content.difficulty().orElse(0),
              "",
              PonyStatus.CREATED);
      out.append(state.toJson()).append('\n');
    }
  }
}
