package org.tiltyard.judge.internal.assignment;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tiltyard.io.InputException;
import org.tiltyard.io.internal.json.JsonInput;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.model.InvalidProblemException;

/** An {@link Assignment} as a small JSON file. */
public final class AssignmentFile {
  private static final int MAX_BYTES = 1 << 20;
  private static final List<String> FIELDS =
      List.of(
          "problem",
          "seed",
          "weights",
          "solvers",
          "build",
          "run",
          "scoring",
          "private",
          "extra_cases",
          "operations",
          "time_factor",
          "memory_mb",
          "java",
          "thin_walls");
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .build();

  private AssignmentFile() {}

  /**
   * Reads the file, and the extra cases that it names.
   *
   * @throws InvalidProblemException if either is not valid
   */
  public static Assignment read(Path file) throws IOException {
    JsonNode json = treeOf(file);
    try {
      checkFields(json);
      List<Path> files = new ArrayList<>(List.of(file));
      List<String> extra = List.of();
      if (json.has("extra_cases")) {
        files.add(file.resolveSibling(json.get("extra_cases").asText()));
        extra =
            ExtraCases.read(
                Assignment.problemOf(json),
                files.get(1),
                json.has("run") || json.path("thin_walls").asBoolean());
      }
      Assignment assignment = Assignment.of(json, extra, files);
      assignment.withSeed(0).rubric();
      return assignment;
    } catch (InputException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw new InvalidProblemException(file + ": " + e.getMessage());
    }
  }

  private static JsonNode treeOf(Path file) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
      throw new InvalidProblemException(
          file
              + (Files.isRegularFile(file)
                  ? ": the file is past the limit of 1 MB"
                  : ": there is no such file; check the path"));
    }
    try (Source source = Source.open(file, IllegalArgumentException::new)) {
      return new JsonInput(source).read(AssignmentFile::onlyValue);
    } catch (IllegalArgumentException e) {
      throw new InvalidProblemException(String.valueOf(e.getMessage()));
    }
  }

  private static JsonNode onlyValue(JsonParser json) throws IOException {
    try {
      JsonNode value = MAPPER.readTree(json);
      if (value == null || json.nextToken() != null) {
        throw new InvalidProblemException("the file must hold one JSON object");
      }
      return value;
    } catch (MismatchedInputException duplicate) {
      throw new InvalidProblemException("this field comes twice; keep one");
    }
  }

  private static void checkFields(JsonNode json) {
    checkArgument(
        json.isObject(), "expected a JSON object, such as {\"weights\": {\"examples\": 10}}");
    // A misspelt "private" that was ignored would give cases away.
    json.fieldNames()
        .forEachRemaining(
            name ->
                checkArgument(
                    FIELDS.contains(name),
                    "there is no field \"%s\"; the known ones are %s",
                    name,
                    String.join(", ", FIELDS)));
  }

  /** Returns all but the extra cases, with every default spelled out. The seed must be settled. */
  public static ObjectNode toJson(Assignment assignment) {
    Rubric rubric = assignment.rubric();
    Judge judge = rubric.judge();
    ObjectNode json =
        MAPPER
            .createObjectNode()
            .put("problem", assignment.problem().name())
            .put("seed", assignment.seed().orElseThrow())
            .put("scoring", rubric.byShare() ? "share" : "all-or-nothing")
            .put("time_factor", assignment.limits().timeFactor())
            .put("memory_mb", assignment.limits().megabytes())
            .put("java", assignment.limits().javaRelease())
            .put("thin_walls", true);
    rubric.weights().forEach(json.putObject("weights")::put);
    judge.privateGroups().stream().sorted().forEach(json.putArray("private")::add);
    json.set("operations", MAPPER.valueToTree(judge.budgets()));
    judge
        .commands()
        .ifPresent(commands -> json.put("build", commands.build()).put("run", commands.run()));
    return json;
  }

  /** Returns a line for each field in which the second assignment differs from the first. */
  public static List<String> differences(Assignment first, Assignment second) {
    JsonNode was = toJson(first);
    JsonNode is = toJson(second);
    List<String> lines = new ArrayList<>();
    for (String field : FIELDS) {
      if (!was.path(field).equals(is.path(field))) {
        lines.add(field + ": was " + was.get(field) + ", is now " + is.get(field));
      }
    }
    if (!first.extraCases().equals(second.extraCases())) {
      lines.add(
          "extra_cases: were "
              + first.extraCases().size()
              + ", are now "
              + second.extraCases().size()
              + " that differ");
    }
    return lines;
  }
}
