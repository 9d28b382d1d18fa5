package org.tiltyard.io;

import org.tiltyard.io.internal.json.JsonObjects;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.json.SavedGameJson;
import org.tiltyard.model.ChaseReplay;

/** Writes and reads a played chase, as one JSON object with a format version. */
public final class SavedGames {
  private SavedGames() {}

  public static String toJson(ChaseReplay game) {
    return SavedGameJson.of(game);
  }

  /** Reads a saved game. The caller closes the input. */
  public static ChaseReplay read(TextInput input) {
    return JsonObjects.only(input.source, Purpose.CHASE, SavedGameJson::read);
  }
}
