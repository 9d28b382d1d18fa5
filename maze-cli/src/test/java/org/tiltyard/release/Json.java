package org.tiltyard.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Turns JSON into facts: a path for each field, with its value. */
final class Json {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  static JsonNode parse(String text) throws IOException {
    return MAPPER.readTree(text);
  }

  static JsonNode read(Path file) throws IOException {
    return parse(Files.readString(file));
  }

  /** Returns facts such as {@code .groups[2].passed = 7}. */
  static SortedSet<String> values(JsonNode json) {
    SortedSet<String> facts = new TreeSet<>();
    addValues("", json, facts);
    return facts;
  }

  private static void addValues(String path, JsonNode node, Set<String> facts) {
    // A file may be written again in a newer format, if all else in it is kept.
    if (node.isValueNode() && !path.equals(".format_version")) {
      facts.add(path + " = " + node);
    }
    node.properties()
        .forEach(field -> addValues(path + "." + field.getKey(), field.getValue(), facts));
    for (int index = 0; node.isArray() && index < node.size(); index++) {
      addValues(path + "[" + index + "]", node.get(index), facts);
    }
  }
}
