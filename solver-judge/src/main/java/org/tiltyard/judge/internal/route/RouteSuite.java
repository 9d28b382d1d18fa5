package org.tiltyard.judge.internal.route;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.judge.internal.Case;
import org.tiltyard.judge.internal.Explanation;
import org.tiltyard.judge.internal.MazeCuts;
import org.tiltyard.judge.internal.Shrinker;
import org.tiltyard.judge.internal.Suite;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.reference.RouteOptimum;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Reply;
import org.tiltyard.runner.internal.route.RouteType;

/**
 * The route problem's part in the judge.
 *
 * <p>Each group of rules has the examples, 35 cases built to catch subtle mistakes, and 48 seeded
 * cases. The tests hold 20 kinds of wrong planner, and each must be caught within each group where
 * it is wrong, under 20 seeds.
 */
public final class RouteSuite implements Suite<RouteProblem, RouteJson.Answer> {
  private static final String INFORMED = "informed";
  private static final Duration LIMIT = Duration.ofSeconds(2);

  /** A longer route may not fit in a planner's reply. */
  private static final int MAX_TILTS = 150_000;

  private static final MazeCuts<RouteProblem> MAZE =
      new MazeCuts<>(
          RouteProblem::maze,
          problem -> Stream.concat(Stream.of(problem.start()), problem.goals().stream()),
          (problem, maze, moved) ->
              new RouteProblem(
                  maze,
                  moved.apply(problem.start()),
                  ImmutableSet.copyOf(problem.goals().stream().map(moved).toList()),
                  problem.rules()));

  @Override
  public ProblemType<RouteProblem, RouteJson.Answer> type() {
    return RouteType.INSTANCE;
  }

  @Override
  public Map<String, Group<RouteProblem, RouteJson.Answer>> groups() {
    Map<String, Group<RouteProblem, RouteJson.Answer>> groups = new LinkedHashMap<>();
    groups.put("examples", listed(LIMIT, random -> RouteCases.byHand(RouteRules.USUAL)));
    for (RouteRules rules : RouteRules.all()) {
      groups.put(
          RouteCases.groupOf(rules), listed(LIMIT, random -> RouteCases.under(rules, random)));
    }
    groups.put(SCALE, listed(LIMIT, RouteCases::scale));
    groups.put(
        INFORMED, random -> RouteCases.informed(random).stream().map(this::withSetUp).toList());
    return groups;
  }

  private Case<RouteProblem, RouteJson.Answer> withSetUp(RouteProblem problem) {
    String setUp = type().write(RouteCases.withoutSearch(problem));
    return new Case<>(List.of(type().question(problem)), LIMIT, Optional.of(setUp));
  }

  @Override
  public String optionalGroup() {
    return INFORMED;
  }

  @Override
  public String fingerprint(
      List<String> groups, Function<String, List<Case<RouteProblem, RouteJson.Answer>>> cases) {
    Hasher hash = Hashing.sha256().newHasher().putString(groups + " " + LIMIT, UTF_8);
    groups.forEach(
        group ->
            cases
                .apply(group)
                .forEach(each -> hash.putString(each.questions().get(0).json(), UTF_8)));
    return hash.hash().toString();
  }

  @Override
  public String kindOf(RouteProblem problem) {
    return problem.rules()
        + (problem.maze().hasThinWalls() ? " with thin walls" : "")
        + (problem.goals().size() > 1 ? " with several goals" : "")
        + (problem.goals().contains(problem.start()) ? " from a goal" : "");
  }

  @Override
  public void reduce(Shrinker<RouteProblem> shrinker) {
    shrinker.cutList(
        problem -> List.copyOf(problem.goals()),
        1,
        (old, goals) ->
            new RouteProblem(old.maze(), old.start(), ImmutableSet.copyOf(goals), old.rules()));
    MAZE.cutLines(shrinker);
    MAZE.cutWalls(shrinker);
  }

  @Override
  public Explanation explain(
      Reply<RouteProblem, RouteJson.Answer> smallest,
      List<Reply<RouteProblem, RouteJson.Answer>> replies) {
    RouteProblem problem = smallest.problem();
    Map<Cell, Character> marks = new HashMap<>(Maps.toMap(problem.goals(), goal -> 'G'));
    marks.put(problem.start(), 'S');
    List<String> details =
        Lists.newArrayList("a best answer: " + inWords(smallest.question().right()));
    smallest.answer().ifPresent(answer -> details.add("its answer:    " + inWords(answer)));
    details.add(smallest.mistake());
    String goals = Joiner.on(", ").join(Iterables.limit(problem.goals(), 10));
    return new Explanation(
        "from " + problem.start() + " to " + goals + " (" + problem.rules() + ")",
        problem.maze(),
        marks,
        details,
        RouteMistake.behind(problem.rules(), replies).map(RouteMistake::explanation).orElse(""),
        "fails the same cases");
  }

  private static String inWords(RouteJson.Answer answer) {
    return answer.route().map(Route::toString).orElse("no route");
  }

  @Override
  public String replayCommand(String file) {
    return "tiltyard plan " + file;
  }

  @Override
  public List<RouteProblem> readCases(TextInput input) {
    List<RouteProblem> cases = type().read(input);
    if (cases.stream()
        .flatMap(each -> RouteOptimum.of(each).route().stream())
        .anyMatch(route -> route.tilts() > MAX_TILTS)) {
      throw new InvalidProblemException(
          "an extra case's route is past the limit of " + MAX_TILTS + " tilts");
    }
    return cases;
  }

  /** People state a cost, whether there is a route, its letters, or the JSON of {@code plan}. */
  @Override
  public Optional<String> correction(RouteProblem problem, String stated) {
    Optional<Route> best = RouteOptimum.of(problem).route();
    String text = Ascii.toLowerCase(stated).replace("\"", "");
    Matcher cost =
        Pattern.compile(
                "(?:^|\\b" + Ascii.toLowerCase(problem.rules().minimize().name()) + ":)(\\d+)\\b")
            .matcher(text);
    Matcher letters = Pattern.compile("(?:^|letters:)([udlr]+)\\b").matcher(text);
    boolean isRight;
    if (text.matches("-1|false|null|none|impossible|no route|.*found:false.*")) {
      isRight = best.isEmpty();
    } else if (cost.find()) {
      isRight = best.isPresent() && cost.group(1).equals("" + problem.rules().costOf(best.get()));
    } else if (letters.find() && !problem.rules().steers()) {
      String answer = "{\"found\": true, \"letters\": \"" + letters.group(1) + "\"}";
      isRight = Suite.super.correction(problem, answer).isEmpty();
    } else {
      isRight = best.isPresent();
    }
    return isRight
        ? Optional.empty()
        : Optional.of(
            best.map(route -> route + ", of cost " + problem.rules().costOf(route))
                .orElse("no route"));
  }
}
