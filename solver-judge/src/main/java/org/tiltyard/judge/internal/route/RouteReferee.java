package org.tiltyard.judge.internal.route;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.MazeDrawing;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.Trial;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.reference.RouteOptimum;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.protocol.RouteCodec;

/**
 * Replays a planner's routes, and compares their cost with the optimum. Any valid route of that
 * cost passes.
 */
final class RouteReferee implements Referee {
  private static final Duration LIMIT = Duration.ofSeconds(2);
  private static final Duration SHRINKING = Duration.ofSeconds(2);
  private static final int MAX_DRAWN = 40;

  private record Question(RouteProblem problem, RouteOptimum optimum) {
    static Question of(RouteProblem problem) {
      return new Question(problem, RouteOptimum.of(problem));
    }
  }

  private record Wrong(Question question, String answer, String mistake) {}

  private final Map<String, Supplier<List<Question>>> suite = new LinkedHashMap<>();

  RouteReferee(long seed, List<RouteProblem> extraCases) {
    Map<String, Supplier<List<RouteProblem>>> groups = RouteCases.groups(seed);
    if (!extraCases.isEmpty()) {
      groups.put(EXTRA, () -> extraCases);
    }
    groups.forEach(
        (name, cases) ->
            suite.put(
                name, Suppliers.memoize(() -> cases.get().stream().map(Question::of).toList())));
  }

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.ROUTE;
  }

  @Override
  public List<String> usualGroups() {
    return allGroups();
  }

  @Override
  public List<String> allGroups() {
    return List.copyOf(suite.keySet());
  }

  @Override
  public String replayCommand(String file) {
    return "tiltyard plan " + file;
  }

  private List<Question> cases(String group) {
    return requireNonNull(suite.get(group)).get();
  }

  @Override
  public String fingerprint(List<String> groups) {
    Hasher hash = Hashing.sha256().newHasher().putString(groups + " " + LIMIT, UTF_8);
    groups.forEach(
        group ->
            cases(group).forEach(each -> hash.putString(ProblemJson.of(each.problem()), UTF_8)));
    return hash.hash().toString();
  }

  @Override
  public Report judge(Trial trial, List<String> groups, Set<String> privateGroups) {
    List<Wrong> wrongs = new ArrayList<>();
    Map<RouteRules, Boolean> supports = new HashMap<>();
    List<GroupResult> results =
        trial.runGroups(
            groups,
            privateGroups,
            group ->
                trial.run(
                    group,
                    cases(group).stream()
                        .<Trial.Case>map(
                            each ->
                                solver ->
                                    askAlike(
                                        solver,
                                        each,
                                        supports,
                                        privateGroups.contains(group) ? wrong -> {} : wrongs::add))
                        .toList(),
                    group.equals(RouteCases.SCALE) ? 1 : 3),
            () -> shrinkFirst(wrongs, trial.solver()));
    Optional<Wrong> shown = wrongs.stream().findFirst();
    return new Report(
        trial.name(),
        results,
        shown.map(wrong -> ProblemJson.of(wrong.question().problem())).orElse(""),
        shown.map(RouteReferee::explain).orElse(List.of()));
  }

  /** A planner supports rules or does not. It may not pick the cases that it likes. */
  private static void askAlike(
      SolverProcess solver,
      Question question,
      Map<RouteRules, Boolean> supports,
      Consumer<Wrong> record)
      throws Fault {
    RouteRules rules = question.problem().rules();
    try {
      ask(solver, question, record);
    } catch (Fault fault) {
      noteSupport(supports, rules, fault.verdict() != Verdict.NA);
      throw fault;
    }
    noteSupport(supports, rules, true);
  }

  private static void noteSupport(
      Map<RouteRules, Boolean> supports, RouteRules rules, boolean answered) throws Fault {
    if (supports.computeIfAbsent(rules, first -> answered) != answered) {
      throw new Fault(
          Fault.Kind.WRONG_ANSWER, "it answers some cases of " + rules + ", and declines others");
    }
  }

  private static void ask(SolverProcess solver, Question question, Consumer<Wrong> record)
      throws Fault {
    solver.beginCase(LIMIT);
    String answer = "";
    try {
      Optional<Route> route = RouteCodec.plan(solver, question.problem());
      answer = route.map(Route::toString).orElse("no route");
      Optional<String> mistake = question.optimum().mistakeIn(route);
      if (mistake.isPresent()) {
        throw new Fault(Fault.Kind.WRONG_ANSWER, mistake.get());
      }
    } catch (Fault fault) {
      if (fault.verdict() == Verdict.WA && !solver.needsRestart()) {
        record.accept(new Wrong(question, answer, fault.explanation()));
      }
      throw fault;
    }
  }

  /** Each smaller case that is wrong too takes the first place. */
  private static void shrinkFirst(List<Wrong> wrongs, SolverProcess solver) {
    if (wrongs.isEmpty()) {
      return;
    }
    RouteShrinker.shrink(
        wrongs.get(0).question().problem(),
        smaller -> {
          try {
            ask(solver, Question.of(smaller), wrong -> wrongs.set(0, wrong));
            return false;
          } catch (Fault fault) {
            // A crash or a time-out is another fault than the one being shrunk.
            return wrongs.get(0).question().problem().equals(smaller);
          }
        },
        solver.scaled(SHRINKING));
  }

  private static List<String> explain(Wrong wrong) {
    RouteProblem problem = wrong.question().problem();
    List<String> lines =
        Lists.newArrayList(
            "The smallest wrong case found: from "
                + problem.start()
                + " to "
                + Iterables.limit(problem.goals(), 10).toString().replaceAll("^\\[|]$", "")
                + " ("
                + problem.rules()
                + ")",
            "");
    if (Math.max(problem.maze().rows(), problem.maze().cols()) <= MAX_DRAWN) {
      MazeDrawing drawing = new MazeDrawing(problem.maze());
      problem.goals().forEach(goal -> drawing.mark(goal, 'G'));
      drawing.mark(problem.start(), 'S');
      drawing.wholeLines().forEach(line -> lines.add("  " + line));
    } else {
      lines.add("  (a " + problem.maze() + ")");
    }
    lines.addAll(
        List.of(
            "",
            "  a best answer: "
                + wrong.question().optimum().route().map(Route::toString).orElse("no route")));
    if (!wrong.answer().isEmpty()) {
      lines.add("  its answer:    " + wrong.answer());
    }
    lines.add("  " + wrong.mistake());
    return lines;
  }
}
