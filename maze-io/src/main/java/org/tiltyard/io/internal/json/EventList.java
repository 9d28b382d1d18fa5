package org.tiltyard.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.text.TiltNames;
import org.tiltyard.model.Timeline;

/** Reads {@code "events"}. */
final class EventList {
  private static final String SHAPE = "an event, [time, state]";

  private EventList() {}

  /** Takes the scanner that the parser reads from, if it does. */
  static Timeline read(JsonParser json, @Nullable EventScanner scanner) throws IOException {
    JsonValues.expect(json, JsonToken.START_ARRAY, "a list of events, such as [[0, \"left\"]]");
    Timeline.Builder timeline = Timeline.builder();
    boolean isPlain = true;
    if (scanner != null) {
      scanner.beginList();
    }
    while (json.nextToken() != JsonToken.END_ARRAY) {
      JsonValues.expect(json, JsonToken.START_ARRAY, SHAPE);
      json.nextToken();
      long time = JsonValues.wholeNumber(json, SHAPE);
      json.nextToken();
      JsonValues.expect(json, JsonToken.VALUE_STRING, "the state of " + SHAPE);
      timeline.at(time, TiltNames.parse(json.getText()));
      json.nextToken();
      JsonValues.expect(json, JsonToken.END_ARRAY, "only two values in " + SHAPE);
      // A list in which the scanner once finds nothing is written in some other style.
      isPlain = isPlain && scanner != null && scanner.scan(json, timeline);
    }
    return timeline.build();
  }
}
