package org.tiltyard.judge.internal.tilt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.Trial;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.protocol.TiltCodec;

/** Compares a solver's answers with the reference's, and shrinks the first wrong one. */
final class TiltReferee implements Referee {

  private static final Duration SHRINKING = Duration.ofSeconds(2);
  private static final Duration EXTRA_LIMIT = Duration.ofSeconds(2);

  /** What a solver said to a problem. */
  record Reply(TiltProblem problem, Cell expected, Cell actual) {
    boolean isWrong() {
      return !expected.equals(actual);
    }
  }

  private final Map<String, Supplier<List<TiltCase>>> suite = new LinkedHashMap<>();

  TiltReferee(long seed, List<TiltProblem> extraCases) {
    for (TiltGroup group : TiltGroup.values()) {
      suite.put(group.title(), Suppliers.memoize(() -> group.cases(seed)));
    }
    if (!extraCases.isEmpty()) {
      suite.put(
          EXTRA,
          Suppliers.memoize(
              () ->
                  extraCases.stream()
                      .map(problem -> TiltCase.of(List.of(problem), EXTRA_LIMIT))
                      .toList()));
    }
  }

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.TILT;
  }

  @Override
  public List<String> usualGroups() {
    return suite.keySet().stream()
        .filter(group -> !group.equals(TiltGroup.JUMPING.title()))
        .toList();
  }

  @Override
  public List<String> allGroups() {
    return List.copyOf(suite.keySet());
  }

  @Override
  public String replayCommand(String file) {
    return "tiltyard solve " + file + " --explain";
  }

  List<TiltCase> cases(String group) {
    return requireNonNull(suite.get(group)).get();
  }

  @Override
  public String fingerprint(List<String> groups) {
    Hasher hash = Hashing.sha256().newHasher();
    for (String group : groups) {
      for (TiltCase each : cases(group)) {
        hash.putString(group + each.limit(), UTF_8);
        each.questions().forEach(question -> hash.putString(question.json(), UTF_8));
      }
    }
    return hash.hash().toString();
  }

  @Override
  public Report judge(Trial trial, List<String> groups) {
    List<Reply> replies = new ArrayList<>();
    List<GroupResult> results =
        groups.stream().map(group -> run(trial, group, replies::add)).toList();
    Optional<Reply> smallest =
        firstWrong(replies).map(wrong -> trial.mayShrink() ? shrink(wrong, trial.solver()) : wrong);
    Optional<CommonMistake> mistake =
        smallest.flatMap(wrong -> CommonMistake.behind(wrong, replies));
    return new Report(
        trial.name(),
        results,
        smallest.map(wrong -> ProblemJson.of(wrong.problem())).orElse(""),
        smallest.map(wrong -> CounterexampleText.of(wrong, mistake)).orElse(List.of()),
        mistake.map(CommonMistake::explanation).orElse(""),
        List.of());
  }

  private static Optional<Reply> firstWrong(List<Reply> replies) {
    return replies.stream().filter(Reply::isWrong).findFirst();
  }

  private GroupResult run(Trial trial, String group, Consumer<Reply> record) {
    List<Trial.Case> cases =
        cases(group).stream().<Trial.Case>map(each -> solver -> ask(solver, each, record)).toList();
    // After one time-out at scale, the rest would only time out too.
    return trial.run(group, cases, group.equals(TiltGroup.SCALE.title()) ? 1 : 3);
  }

  private static void ask(SolverProcess solver, TiltCase each, Consumer<Reply> record)
      throws Fault {
    solver.beginCase(each.limit());
    for (TiltCase.Question question : each.questions()) {
      Reply reply =
          new Reply(
              question.problem(), question.answer(), TiltCodec.solve(solver, question.json()));
      record.accept(reply);
      if (reply.isWrong()) {
        throw new Fault(
            Fault.Kind.WRONG_ANSWER, "it answered " + reply.actual() + ", not " + reply.expected());
      }
    }
  }

  private static Reply shrink(Reply wrong, SolverProcess solver) {
    Deque<Reply> wrongReplies = new ArrayDeque<>(List.of(wrong));
    Predicate<TiltProblem> stillWrong =
        problem -> {
          List<Reply> replies = new ArrayList<>();
          try {
            ask(solver, TiltCase.of(problem), replies::add);
          } catch (Fault fault) {
            // A crash or a time-out is another fault than the one being shrunk.
            replies.forEach(wrongReplies::push);
            return !replies.isEmpty();
          }
          return false;
        };
    new TiltShrinker(stillWrong, solver.scaled(SHRINKING)).shrink(wrong.problem());
    return wrongReplies.element();
  }
}
