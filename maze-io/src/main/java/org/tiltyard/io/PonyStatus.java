package org.tiltyard.io;

import com.google.common.base.Ascii;
import java.util.List;
import org.tiltyard.io.internal.json.Fields;
import org.tiltyard.io.internal.json.JsonObjects;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.InvalidProblemException;

/**
 * The pony API's "game-state": its reply to a move.
 *
 * @param hiddenUrl the path of the ending's picture, or empty while the game goes on
 */
public record PonyStatus(String state, String stateResult, String hiddenUrl) {
  public static final PonyStatus CREATED = new PonyStatus("Active", "Successfully created", "");
  public static final PonyStatus MOVED = new PonyStatus("active", "Move accepted", "");
  public static final PonyStatus BUMPED = new PonyStatus("active", "Can't walk in there", "");
  public static final PonyStatus WON =
      new PonyStatus("won", "You won. Game ended", "/eW91X3NhdmVkX3RoZV9wb255.jpg");
  public static final PonyStatus LOST =
      new PonyStatus("over", "You lost. Killed by monster", "/eW91X2tpbGxlZF90aGVfcG9ueQ==.jpg");

  public PonyStatus {
    if (!List.of("active", "won", "over").contains(Ascii.toLowerCase(state))) {
      throw new InvalidProblemException(
          "the state is " + Quoted.of(state) + "; it must be active, won or over");
    }
  }

  /** Reads a reply to a move. The caller closes the input. */
  public static PonyStatus read(TextInput input) {
    return JsonObjects.only(input.source, Purpose.CHASE, PonyStatus::of);
  }

  static PonyStatus of(Fields fields) {
    fields.require("state");
    return new PonyStatus(
        fields.word("state"), fields.word("state-result"), fields.word("hidden-url"));
  }

  public ChaseResult result() {
    return switch (Ascii.toLowerCase(state)) {
      case "won" -> ChaseResult.WON;
      case "over" -> ChaseResult.LOST;
      default -> ChaseResult.UNFINISHED;
    };
  }

  public String toJson() {
    return fields().compact();
  }

  JsonLine fields() {
    JsonLine json = new JsonLine().with("state", state).with("state-result", stateResult);
    return hiddenUrl.isEmpty() ? json : json.with("hidden-url", hiddenUrl);
  }
}
