package org.tiltyard.judge.internal.assignment;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.InputException;
import org.tiltyard.io.internal.json.JsonInput;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Referees;
import org.tiltyard.judge.internal.RequiredSolvers;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.Commands;
import org.tiltyard.runner.internal.process.Program;

/** An {@link Assignment} as a small JSON file. */
public final class AssignmentFile {
  /** The release that Gradescope's image has, and the oldest that Tiltyard runs on. */
  public static final int USUAL_JAVA = 17;

  private static final int NEWEST_JAVA = Math.max(25, Runtime.version().feature());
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
      JsonMapper.builder().enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY).build();

  private AssignmentFile() {}

  /**
   * Reads the file, and the extra cases that it names.
   *
   * @throws InvalidProblemException if either is not valid
   */
  public static Assignment read(Path file) throws IOException {
    JsonNode json = treeOf(file);
    try {
      List<Path> files = new ArrayList<>(List.of(file));
      List<String> extra = List.of();
      if (json.has("extra_cases")) {
        files.add(file.resolveSibling(json.get("extra_cases").asText()));
        extra =
            ExtraCases.read(
                problemOf(json),
                files.get(1),
                json.has("run") || json.path("thin_walls").asBoolean());
      }
      Assignment assignment = parse(json, extra, files);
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

  private static ProblemKind<?> problemOf(JsonNode json) {
    String name = json.path("problem").asText(Assignment.USUAL_PROBLEM.name()).strip();
    Optional<ProblemKind<?>> problem = ProblemKind.named(name);
    checkArgument(
        problem.isPresent(),
        "\"%s\" is not a problem; the known ones are %s",
        name,
        ProblemKind.all());
    return problem.get();
  }

  /** Takes the extra cases, each as a line of JSON, and the files that all this was read from. */
  public static Assignment parse(JsonNode json, List<String> extra, List<Path> files) {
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
    ProblemKind<?> problem = problemOf(json);
    String scoring = Ascii.toLowerCase(json.path("scoring").asText("all-or-nothing").strip());
    checkArgument(
        scoring.matches("all-or-nothing|share"),
        "\"scoring\" is \"%s\"; it must be all-or-nothing or share",
        scoring);
    Map<String, Double> weights = weightsOf(json);
    checkArgument(
        !json.has("private") || json.get("private").isArray(),
        "\"private\" must be a list of groups");
    Set<String> privateGroups = new LinkedHashSet<>();
    json.path("private")
        .forEach(group -> privateGroups.add(Ascii.toLowerCase(group.asText().strip())));
    checkArgument(
        extra.isEmpty()
            || weights.isEmpty()
            || weights.keySet().stream()
                .map(RequiredSolvers::suiteGroup)
                .anyMatch(Referee.EXTRA::equals),
        "the extra cases have no weight; add \"extra\" to \"weights\"");
    double java = number(json, "java", USUAL_JAVA);
    checkArgument(
        java >= USUAL_JAVA && java <= NEWEST_JAVA && java == Math.rint(java),
        "\"java\" is %s; it must be a release from %s to %s",
        json.get("java"),
        USUAL_JAVA,
        NEWEST_JAVA);
    ResourceLimits usual = ResourceLimits.USUAL;
    return new Assignment(
        problem,
        Optional.ofNullable(json.get("seed")).map(seed -> WholeNumbers.parse(seed.asText())),
        weights,
        scoring.equals("share"),
        privateGroups,
        extra,
        new ResourceLimits(
                number(json, "time_factor", usual.timeFactor()),
                (int) number(json, "memory_mb", usual.megabytes()),
                Confinement.USUAL)
            .withJava((int) java),
        commandsOf(json),
        budgetsOf(json.path("operations"), problem),
        files);
  }

  private static Map<String, Map<Program.Kind, Long>> budgetsOf(
      JsonNode groups, ProblemKind<?> problem) {
    String shape =
        "\"operations\" must be an object such as {\"scale\": {\"java\": 1e8, \"python\": 1e7}}";
    checkArgument(groups.isMissingNode() || groups.isObject(), "%s", shape);
    checkArgument(
        groups.isEmpty() || Referees.suiteOf(problem).isPresent(),
        "the operations of a %s are not counted; leave out \"operations\"",
        problem);
    Map<String, Map<Program.Kind, Long>> budgets = new TreeMap<>();
    for (Map.Entry<String, JsonNode> group : groups.properties()) {
      Map<Program.Kind, Long> byLanguage = new EnumMap<>(Program.Kind.class);
      for (Map.Entry<String, JsonNode> language : group.getValue().properties()) {
        long budget = WholeNumbers.parse(language.getValue().asText());
        checkArgument(language.getKey().matches("java|python") && budget > 0, "%s", shape);
        byLanguage.put(Program.Kind.valueOf(Ascii.toUpperCase(language.getKey())), budget);
      }
      checkArgument(!byLanguage.isEmpty(), "%s", shape);
      budgets.put(group.getKey(), byLanguage);
    }
    return budgets;
  }

  private static Map<String, Double> weightsOf(JsonNode json) {
    checkArgument(
        !json.has("weights") || !json.has("solvers"),
        "give \"weights\" or \"solvers\", which holds each solver's weights, but not both");
    Map<String, Double> weights = new LinkedHashMap<>();
    if (json.has("weights")) {
      weights.putAll(points(json.get("weights"), "weights"));
    }
    checkArgument(
        !json.has("solvers") || (json.get("solvers").isObject() && !json.get("solvers").isEmpty()),
        "\"solvers\" must be an object such as {\"naive\": {\"examples\": 10}}");
    for (Map.Entry<String, JsonNode> solver : json.path("solvers").properties()) {
      points(solver.getValue(), solver.getKey())
          .forEach(
              (group, points) ->
                  weights.put(RequiredSolvers.group(solver.getKey(), group), points));
    }
    return weights;
  }

  private static Map<String, Double> points(JsonNode groups, String field) {
    checkArgument(groups.isObject(), "\"%s\" must be an object of groups and their points", field);
    return Maps.toMap(groups.fieldNames(), group -> number(groups, group, 0));
  }

  private static Optional<Commands> commandsOf(JsonNode json) {
    if (!json.has("build") && !json.has("run")) {
      return Optional.empty();
    }
    checkArgument(
        json.path("run").isTextual()
            && !json.get("run").asText().isBlank()
            && (!json.has("build") || json.get("build").isTextual()),
        "\"run\" must be a command in quotes, such as \"./solver\", and so must any \"build\"");
    return Optional.of(new Commands(json.path("build").asText(""), json.get("run").asText()));
  }

  private static double number(JsonNode object, String field, double fallback) {
    Double value =
        object.has(field)
            ? Doubles.tryParse(object.get(field).asText().strip())
            : Double.valueOf(fallback);
    if (value == null || !(value >= 0 && value <= 1e6)) {
      throw new IllegalArgumentException(
          "\""
              + field
              + "\" is "
              + object.get(field)
              + "; it must be a number from 0 to a million");
    }
    return value;
  }

  /** Returns all but the extra cases, with every default spelled out. The seed must be settled. */
  public static ObjectNode toJson(Assignment assignment) {
    ObjectNode json =
        MAPPER
            .createObjectNode()
            .put("problem", assignment.problem().name())
            .put("seed", assignment.seed().orElseThrow())
            .put("scoring", assignment.byShare() ? "share" : "all-or-nothing")
            .put("time_factor", assignment.limits().timeFactor())
            .put("memory_mb", assignment.limits().megabytes())
            .put("java", assignment.limits().javaRelease())
            .put("thin_walls", true);
    assignment.rubric().weights().forEach(json.putObject("weights")::put);
    assignment.privateGroups().stream().sorted().forEach(json.putArray("private")::add);
    json.set(
        "operations",
        MAPPER.valueToTree(Maps.transformValues(assignment.budgets(), AssignmentFile::byName)));
    assignment
        .commands()
        .ifPresent(commands -> json.put("build", commands.build()).put("run", commands.run()));
    return json;
  }

  private static Map<String, Long> byName(Map<Program.Kind, Long> budgets) {
    return budgets.keySet().stream().collect(toMap(Program.Kind::toString, budgets::get));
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
