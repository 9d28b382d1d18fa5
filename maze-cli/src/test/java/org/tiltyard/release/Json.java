package org.tiltyard.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Turns JSON into facts: a path for each field, with its type or its value. */
final class Json {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  static JsonNode parse(String text) throws IOException {
    return MAPPER.readTree(text);
  }

  static JsonNode read(Path file) throws IOException {
    return parse(Files.readString(file));
  }

  static List<JsonNode> parseLines(String text) throws IOException {
    List<JsonNode> objects = new ArrayList<>();
    for (String line : text.lines().toList()) {
      objects.add(parse(line));
    }
    return objects;
  }

  /** Returns facts such as {@code .groups[].passed: integer}. */
  static SortedSet<String> types(JsonNode json) {
    SortedSet<String> facts = new TreeSet<>();
    addTypes("", json, facts);
    return facts;
  }

  /** Returns facts such as {@code .groups[2].passed = 7}. */
  static SortedSet<String> values(JsonNode json) {
    SortedSet<String> facts = new TreeSet<>();
    addValues("", json, facts);
    return facts;
  }

  private static void addTypes(String path, JsonNode node, Set<String> facts) {
    if (!path.isEmpty()) {
      String type = node.isIntegralNumber() ? "integer" : node.getNodeType().name();
      facts.add(path + ": " + Ascii.toLowerCase(type));
    }
    node.properties()
        .forEach(field -> addTypes(path + "." + field.getKey(), field.getValue(), facts));
    // In an array of mixed types, such as an event, each place has its own meaning.
    boolean isMixed = node.valueStream().map(JsonNode::getNodeType).distinct().count() > 1;
    for (int index = 0; node.isArray() && index < node.size(); index++) {
      addTypes(path + (isMixed ? "[" + index + "]" : "[]"), node.get(index), facts);
    }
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
