package org.tiltyard.io.internal.json;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** What an object is read as, and the fields that belong to that. */
public enum Purpose {
  TILT("a tilt problem", "maze walls start events end_time period balls blockers holes"),
  ROUTE(
      "a route problem",
      "maze walls start ball goal goals destination hole moves arrive minimize"
          + " balls blockers holes"),
  CHASE(
      "a chase",
      "maze walls data size pony start domokun end-point exit goal difficulty safe_stay"
          + " format format_version player seed turns result"
          + " maze_id game-state state state-result hidden-url"),
  ANSWER("an answer", "found letters events end_time supported reason exact balls fallen expanded"),

  /** Whichever problem the object is. */
  ANY("a maze", "");

  /** The other fields of a chase are everyday words, which a file may use for notes of its own. */
  private static final ImmutableSet<String> ONLY_OF_CHASES =
      ImmutableSet.of("pony", "domokun", "end-point", "exit", "difficulty", "safe_stay");

  private final String words;
  private final ImmutableSet<String> fields;

  Purpose(String words, String fields) {
    this.words = words;
    this.fields = ImmutableSet.copyOf(Splitter.on(' ').split(fields));
  }

  boolean reads(String field) {
    return this == ANY
        ? mustBeValid(field) || CHASE.fields.contains(field)
        : fields.contains(field);
  }

  /** Returns the fields whose near misses are more likely slips than words such as "role". */
  static List<String> distinctiveFields() {
    return Stream.of(TILT.fields, ROUTE.fields, List.of("domokun", "difficulty", "safe_stay"))
        .flatMap(Collection::stream)
        .filter(field -> !field.matches("ball|hole"))
        .distinct()
        .toList();
  }

  /**
   * Returns whether a bad value in that field is an error at once. Under {@link #ANY}, a bad value
   * in a chase's field matters only if the object turns out to be a chase.
   */
  boolean mustBeValid(String field) {
    return this != ANY || TILT.fields.contains(field) || ROUTE.fields.contains(field);
  }

  /** Returns whether the field would matter to another problem, and does not to this one. */
  boolean isForeign(String field) {
    return this != ANSWER
        && !reads(field)
        && (ANY.mustBeValid(field) || ONLY_OF_CHASES.contains(field));
  }

  @Override
  public String toString() {
    return words;
  }
}
