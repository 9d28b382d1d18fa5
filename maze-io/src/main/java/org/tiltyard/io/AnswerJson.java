package org.tiltyard.io;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.tiltyard.io.internal.json.Fields;
import org.tiltyard.io.internal.json.JsonObjects;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.SinkAnswer;

/** Reads the line that a solver in another process answers. The caller closes the input. */
public final class AnswerJson {
  private AnswerJson() {}

  /**
   * Reads the {@code balls} in any order, and {@code fallen}, which follows from them if it is
   * absent.
   */
  public static BallsOutcome readBalls(TextInput input, BallsProblem problem) {
    return JsonObjects.only(
        input.source,
        Purpose.ANSWER,
        answer -> {
          answer.require("balls");
          List<Cell> balls = answer.list("balls", Cell.class);
          return answer
              .get("fallen", Long.class)
              .map(fallen -> new BallsOutcome(balls, Ints.saturatedCast(fallen)))
              .orElse(problem.outcome(balls));
        });
  }

  /**
   * Reads {@code found} and the {@code letters} of a sink puzzle's plan, and perhaps {@code
   * expanded}.
   */
  public static SinkAnswer readSink(TextInput input) {
    Fields answer = readPlan(input);
    long expanded = Objects.requireNonNullElse(Longs.tryParse(answer.word("expanded")), 0L);
    if (isFalse(answer, "found")) {
      return SinkAnswer.noPlan(expanded);
    }
    answer.require("found", "letters");
    return SinkAnswer.found(waysOf(answer.word("letters")), expanded);
  }

  static Fields readPlan(TextInput input) {
    return JsonObjects.only(
        input.source,
        Purpose.ANSWER,
        answer -> {
          if (!isFalse(answer, "supported") && !answer.word("found").matches("(?i)true|false")) {
            throw new InvalidProblemException("\"found\" must be true or false");
          }
          return answer;
        });
  }

  static boolean isFalse(Fields answer, String field) {
    return Ascii.equalsIgnoreCase(answer.word(field), "false");
  }

  static List<Direction> waysOf(String letters) {
    List<Direction> ways = new ArrayList<>();
    for (char letter : Ascii.toUpperCase(letters).toCharArray()) {
      ways.add(
          switch (letter) {
            case 'U' -> Direction.UP;
            case 'D' -> Direction.DOWN;
            case 'L' -> Direction.LEFT;
            case 'R' -> Direction.RIGHT;
            default ->
                throw new InvalidProblemException(
                    Quoted.of("" + letter) + " is not one of the letters U, D, L and R");
          });
    }
    return ways;
  }
}
