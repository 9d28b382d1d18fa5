package org.tiltyard.judge.internal.assignment;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.judge.internal.GroupSeeds;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Referees;
import org.tiltyard.judge.internal.RequiredSolvers;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.Commands;
import org.tiltyard.runner.internal.process.Program;

/**
 * What an instructor decides. A run may set the seed and the limits, and {@link #rubric} reads all
 * else from the fields.
 *
 * @param json the fields of an {@link AssignmentFile}
 * @param extraCases the instructor's own problems, each as a line of JSON
 * @param files those that it was read from
 */
public record Assignment(
    ProblemKind<?> problem,
    JsonNode json,
    Optional<Long> seed,
    ResourceLimits limits,
    List<String> extraCases,
    List<Path> files) {
  public static final ProblemKind<?> USUAL_PROBLEM = ProblemKind.TILT;

  /** The release that Gradescope's image has, and the oldest that Tiltyard runs on. */
  public static final int USUAL_JAVA = 17;

  private static final int NEWEST_JAVA = Math.max(25, Runtime.version().feature());

  public static Assignment usual(ProblemKind<?> problem) {
    JsonNode noFields = JsonNodeFactory.instance.objectNode();
    return new Assignment(
        problem, noFields, Optional.empty(), ResourceLimits.USUAL, List.of(), List.of());
  }

  /** Takes the problem, the seed and the limits from the fields. */
  public static Assignment of(JsonNode json, List<String> extraCases, List<Path> files) {
    double java = number(json, "java", USUAL_JAVA);
    checkArgument(
        java >= USUAL_JAVA && java <= NEWEST_JAVA && java == Math.rint(java),
        "\"java\" is %s; it must be a release from %s to %s",
        json.get("java"),
        USUAL_JAVA,
        NEWEST_JAVA);
    ResourceLimits limits =
        new ResourceLimits(
            number(json, "time_factor", ResourceLimits.USUAL.timeFactor()),
            (int) number(json, "memory_mb", ResourceLimits.USUAL.megabytes()),
            Confinement.USUAL);
    Optional<Long> seed =
        Optional.ofNullable(json.get("seed")).map(JsonNode::asText).map(WholeNumbers::parse);
    return new Assignment(
        problemOf(json), json, seed, limits.withJava((int) java), extraCases, files);
  }

  static ProblemKind<?> problemOf(JsonNode json) {
    String name = json.path("problem").asText(USUAL_PROBLEM.name()).strip();
    Optional<ProblemKind<?>> problem = ProblemKind.named(name);
    checkArgument(
        problem.isPresent(),
        "\"%s\" is not a problem; the known ones are %s",
        name,
        ProblemKind.all());
    return problem.get();
  }

  public Assignment withSeed(long newSeed) {
    return new Assignment(problem, json, Optional.of(newSeed), limits, extraCases, files);
  }

  public Assignment withLimits(ResourceLimits newLimits) {
    return new Assignment(problem, json, seed, newLimits, extraCases, files);
  }

  public boolean hasPrivateGroups() {
    return !json.path("private").isEmpty();
  }

  /** Returns a warning if a submission could work out the private cases from the public ones. */
  public Optional<String> weakSeedWarning() {
    return seed.filter(small -> hasPrivateGroups() && GroupSeeds.canBeFound(small))
        .map(
            small ->
                "the seed "
                    + small
                    + " is so small that a student can find it, and with it the private cases;"
                    + " leave it to Tiltyard, or choose one of 18 digits");
  }

  /** Returns the assignment of solving only the problems in that file. */
  public Assignment ofCasesIn(Path file) throws IOException {
    ObjectNode only = json.<ObjectNode>deepCopy().retain("build", "run");
    only.putObject("weights").put(Referee.EXTRA, 1);
    return new Assignment(problem, only, seed, limits, ExtraCases.read(problem, file, true), files);
  }

  /**
   * Returns the judge and the marking. The seed must have been settled.
   *
   * @throws IllegalArgumentException if a field is not valid
   */
  public Rubric rubric() {
    String scoring = Ascii.toLowerCase(json.path("scoring").asText("all-or-nothing").strip());
    checkArgument(
        scoring.matches("all-or-nothing|share"),
        "\"scoring\" is \"%s\"; it must be all-or-nothing or share",
        scoring);
    checkArgument(
        !json.has("private") || json.get("private").isArray(),
        "\"private\" must be a list of groups");
    Set<String> privateGroups = new LinkedHashSet<>();
    json.path("private")
        .forEach(group -> privateGroups.add(Ascii.toLowerCase(group.asText().strip())));
    Referee referee = Referees.of(problem, seed.orElseThrow(), extraCases);
    Map<String, Double> points = weights();
    if (points.isEmpty()) {
      // With no weights, the usual groups count alike.
      referee
          .usualGroups()
          .forEach(group -> points.put(group, 100.0 / referee.usualGroups().size()));
    }
    List<String> solvers =
        points.keySet().stream().map(group -> group.replaceFirst("[^/]*$", "")).toList();
    List<String> groups =
        points.keySet().stream()
            .sorted(
                Comparator.comparingInt(
                        (String group) -> solvers.indexOf(group.replaceFirst("[^/]*$", "")))
                    .thenComparingInt(
                        group -> referee.allGroups().indexOf(RequiredSolvers.suiteGroup(group))))
            .toList();
    Judge judge = new Judge(referee, groups, privateGroups, limits, commands(), budgets(), false);
    return new Rubric(judge, points, scoring.equals("share"));
  }

  private Map<String, Map<Program.Kind, Long>> budgets() {
    JsonNode groups = json.path("operations");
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

  private Map<String, Double> weights() {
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
    checkArgument(
        extraCases.isEmpty()
            || weights.isEmpty()
            || weights.keySet().stream()
                .map(RequiredSolvers::suiteGroup)
                .anyMatch(Referee.EXTRA::equals),
        "the extra cases have no weight; add \"extra\" to \"weights\"");
    return weights;
  }

  private static Map<String, Double> points(JsonNode groups, String field) {
    checkArgument(groups.isObject(), "\"%s\" must be an object of groups and their points", field);
    return Maps.toMap(groups.fieldNames(), group -> number(groups, group, 0));
  }

  /** Returns how to build and run a submission, if not by its language. */
  public Optional<Commands> commands() {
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
}
