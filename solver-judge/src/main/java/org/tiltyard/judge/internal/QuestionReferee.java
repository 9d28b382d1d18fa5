package org.tiltyard.judge.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.Reply;
import org.tiltyard.runner.internal.process.SolverProcess;

/**
 * Judges a problem that is a question and an answer: asks each case, and shrinks the first wrong
 * one.
 */
public record QuestionReferee<P, A>(
    Suite<P, A> suite, Map<String, Supplier<List<Case<P, A>>>> groups, boolean allowsInexact)
    implements Referee {
  /** The limit of an instructor's own case, and of a case that is being shrunk. */
  private static final Duration LIMIT = Duration.ofSeconds(2);

  /** Takes the instructor's own cases, each as a line of JSON. */
  public static <P, A> QuestionReferee<P, A> of(
      Suite<P, A> suite, long seed, List<String> extraCases) {
    Map<String, Supplier<List<Case<P, A>>>> groups = new LinkedHashMap<>();
    suite.groups().keySet().forEach(name -> groups.put(name, () -> suite.cases(name, seed)));
    ProblemType<P, A> type = suite.type();
    if (!extraCases.isEmpty()) {
      groups.put(
          EXTRA,
          () ->
              extraCases.stream()
                  .map(json -> Case.of(type, type.read(TextInput.of("a case", json)), LIMIT))
                  .toList());
    }
    groups.replaceAll((name, cases) -> Suppliers.memoize(cases::get));
    return new QuestionReferee<>(suite, groups, false);
  }

  @Override
  public Referee allowingInexact() {
    return new QuestionReferee<>(suite, groups, true);
  }

  @Override
  public ProblemKind<?> problem() {
    return suite.type().kind();
  }

  @Override
  public List<String> usualGroups() {
    return groups.keySet().stream().filter(group -> !group.equals(suite.optionalGroup())).toList();
  }

  @Override
  public List<String> allGroups() {
    return List.copyOf(groups.keySet());
  }

  @Override
  public String fingerprint(List<String> names) {
    return suite.fingerprint(names, this::cases);
  }

  public List<Case<P, A>> cases(String group) {
    return requireNonNull(groups.get(group)).get();
  }

  @Override
  public Report judge(Trial trial, List<String> names) {
    List<Reply<P, A>> replies = new ArrayList<>();
    Map<String, Boolean> supports = new HashMap<>();
    List<GroupResult> results = new ArrayList<>();
    for (String group : names) {
      int before = replies.size();
      List<Trial.Task> tasks =
          cases(group).stream()
              .<Trial.Task>map(each -> solver -> askConsistently(solver, each, supports, replies))
              .toList();
      GroupResult result = trial.run(group, tasks);
      results.add(withCost(result, replies.subList(before, replies.size())));
    }
    Optional<Reply<P, A>> first = replies.stream().filter(Reply::isWrong).findFirst();
    if (first.isEmpty()) {
      return new Report(trial.name(), results, "", List.of(), "");
    }
    Reply<P, A> shown = first.get();
    if (trial.mayShrink()) {
      Replay<P, A> replay = new Replay<>(suite, trial.solver(), allowsInexact, LIMIT);
      Reply<P, A> smallest = replay.shrink(shown);
      if (replay.failsAlone(smallest.question())) {
        shown = smallest;
      } else if (!replay.failsAlone(shown.question())) {
        return replay.explainState(
            trial.name(), results, replies.subList(0, replies.indexOf(shown) + 1));
      }
    }
    Explanation explanation = suite.explain(shown, replies);
    return new Report(
        trial.name(), results, shown.question().json(), explanation.lines(), explanation.mistake());
  }

  /** A solver that is not exact is told how far from the best it is. */
  private GroupResult withCost(GroupResult result, List<Reply<P, A>> replies) {
    double ratio = replies.stream().mapToDouble(Reply::costRatio).average().orElse(1);
    return result.verdict() == Verdict.AC && ratio > 1
        ? result.withDetail(
            "not exact: its routes cost "
                + Figures.threeDigits(ratio)
                + " times the least on average")
        : result;
  }

  /** A solver supports a kind of problem or does not. It may not pick the cases that it likes. */
  private void askConsistently(
      SolverProcess solver,
      Case<P, A> each,
      Map<String, Boolean> supports,
      List<Reply<P, A>> replies)
      throws Fault {
    Optional<Fault> fault = Optional.empty();
    try {
      ask(solver, each, replies);
    } catch (Fault thrown) {
      fault = Optional.of(thrown);
    }
    String kind = suite.kindOf(each.questions().get(0).problem());
    boolean answered = fault.filter(thrown -> thrown.verdict() == Verdict.NA).isEmpty();
    boolean hasReplied = fault.isEmpty() || !answered || fault.get().verdict() == Verdict.WA;
    if (hasReplied && supports.computeIfAbsent(kind, first -> answered) != answered) {
      throw new Fault(
          Fault.Kind.WRONG_ANSWER, "it answers some cases of " + kind + ", and declines others");
    }
    if (fault.isPresent()) {
      throw fault.get();
    }
  }

  private void ask(SolverProcess solver, Case<P, A> each, List<Reply<P, A>> replies) throws Fault {
    solver.beginCase(each.limit());
    if (each.setUp().isPresent()) {
      solver.creditSetUp(each.setUp().get());
    }
    for (Question<P, A> question : each.questions()) {
      Reply<P, A> reply = question.check(solver.solve(question.json()), solver, allowsInexact);
      replies.add(reply);
      reply.requireRight();
    }
  }
}
