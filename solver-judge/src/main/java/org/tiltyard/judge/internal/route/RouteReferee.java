package org.tiltyard.judge.internal.route;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.MazeDrawing;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.Trial;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.reference.PlanCheck;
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

  /** What a planner said to a question. The mistake is empty if it was right. */
  private record Answer(
      PlanCheck question,
      RouteMistake.Outcome outcome,
      String route,
      String mistake,
      double costRatio) {
    boolean isWrong() {
      return !mistake.isEmpty();
    }
  }

  private final Map<String, Supplier<List<PlanCheck>>> suite;
  private final boolean allowsInexact;

  private RouteReferee(Map<String, Supplier<List<PlanCheck>>> suite, boolean allowsInexact) {
    this.suite = suite;
    this.allowsInexact = allowsInexact;
  }

  RouteReferee(long seed, List<RouteProblem> extraCases) {
    this(new LinkedHashMap<>(), false);
    Map<String, Supplier<List<RouteProblem>>> groups = RouteCases.groups(seed);
    if (!extraCases.isEmpty()) {
      groups.put(EXTRA, () -> extraCases);
    }
    groups.forEach(
        (name, cases) ->
            suite.put(
                name, Suppliers.memoize(() -> cases.get().stream().map(PlanCheck::of).toList())));
  }

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.ROUTE;
  }

  @Override
  public List<String> usualGroups() {
    return allGroups().stream().filter(group -> !group.equals(RouteCases.INFORMED)).toList();
  }

  @Override
  public Referee allowingInexact() {
    return new RouteReferee(suite, true);
  }

  @Override
  public List<String> allGroups() {
    return List.copyOf(suite.keySet());
  }

  @Override
  public String replayCommand(String file) {
    return "tiltyard plan " + file;
  }

  private List<PlanCheck> cases(String group) {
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
  public Report judge(Trial trial, List<String> groups) {
    List<Answer> answers = new ArrayList<>();
    Map<RouteRules, Boolean> supports = new HashMap<>();
    List<GroupResult> results = new ArrayList<>();
    for (String group : groups) {
      List<Answer> own = new ArrayList<>();
      List<Trial.Case> cases =
          cases(group).stream()
              .<Trial.Case>map(each -> solver -> askAlike(solver, each, supports, own::add))
              .toList();
      results.add(withCost(trial.run(group, cases, group.equals(RouteCases.SCALE) ? 1 : 3), own));
      answers.addAll(own);
    }
    Optional<Answer> shown =
        firstWrong(answers).map(wrong -> trial.mayShrink() ? shrink(wrong, trial.solver()) : wrong);
    List<RouteMistake.Reply> replies =
        Lists.transform(
            answers,
            answer ->
                new RouteMistake.Reply(
                    answer.question().problem(), answer.question().optimum(), answer.outcome()));
    Optional<String> mistake =
        shown
            .flatMap(wrong -> RouteMistake.behind(wrong.question().problem().rules(), replies))
            .map(RouteMistake::explanation);
    return new Report(
        trial.name(),
        results,
        shown.map(wrong -> ProblemJson.of(wrong.question().problem())).orElse(""),
        shown.map(wrong -> explain(wrong, mistake)).orElse(List.of()),
        mistake.orElse(""),
        List.of());
  }

  /** A planner that is not exact is told how far from the best it is. */
  private static GroupResult withCost(GroupResult result, List<Answer> answers) {
    double ratio = answers.stream().mapToDouble(Answer::costRatio).average().orElse(1);
    return result.verdict() == Verdict.AC && ratio > 1
        ? result.withDetail(
            "not exact: its routes cost "
                + Figures.threeDigits(ratio)
                + " times the least on average")
        : result;
  }

  private static Optional<Answer> firstWrong(List<Answer> answers) {
    return answers.stream().filter(Answer::isWrong).findFirst();
  }

  /** A planner supports rules or does not. It may not pick the cases that it likes. */
  private void askAlike(
      SolverProcess solver,
      PlanCheck question,
      Map<RouteRules, Boolean> supports,
      Consumer<Answer> record)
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

  private void ask(SolverProcess solver, PlanCheck question, Consumer<Answer> record) throws Fault {
    solver.beginCase(LIMIT);
    Optional<Route> route;
    boolean isExact;
    try {
      String reply = RouteCodec.ask(solver, question.problem());
      isExact = !allowsInexact || RouteCodec.isExact(reply);
      route = RouteCodec.parse(reply, question.problem());
    } catch (Fault fault) {
      if (fault.verdict() == Verdict.WA && !solver.needsRestart()) {
        record.accept(
            new Answer(question, RouteMistake.Outcome.INVALID, "", fault.explanation(), 1));
      }
      throw fault;
    }
    Answer answer =
        new Answer(
            question,
            RouteMistake.Outcome.of(question.problem(), question.optimum(), route),
            route.map(Route::toString).orElse("no route"),
            question.mistakeIn(route, isExact).orElse(""),
            question.costRatio(route));
    record.accept(answer);
    if (answer.isWrong()) {
      throw new Fault(Fault.Kind.WRONG_ANSWER, answer.mistake());
    }
  }

  private Answer shrink(Answer wrong, SolverProcess solver) {
    Deque<Answer> wrongAnswers = new ArrayDeque<>(List.of(wrong));
    RouteShrinker.shrink(
        wrong.question().problem(),
        smaller -> {
          List<Answer> answers = new ArrayList<>();
          try {
            ask(solver, PlanCheck.of(smaller), answers::add);
          } catch (Fault fault) {
            // A crash or a time-out is another fault than the one being shrunk.
            answers.forEach(wrongAnswers::push);
            return !answers.isEmpty();
          }
          return false;
        },
        solver.scaled(SHRINKING));
    return wrongAnswers.element();
  }

  private static List<String> explain(Answer wrong, Optional<String> mistake) {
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
    if (!wrong.route().isEmpty()) {
      lines.add("  its answer:    " + wrong.route());
    }
    lines.add("  " + wrong.mistake());
    mistake.ifPresent(
        known ->
            lines.addAll(
                List.of(
                    "",
                    "A well-known mistake fails the same cases: "
                        + known
                        + (known.endsWith("?") ? "" : "."))));
    return lines;
  }
}
