package org.tiltyard.judge.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.Reply;

/**
 * What is particular to one problem in judging it: its cases, and how to explain a wrong answer.
 */
public interface Suite<P, A> extends Referees {
  /** The group of the largest cases. After one time-out there, the rest would only time out too. */
  String SCALE = "scale";

  /** Makes a group's cases, from random numbers that no other group shares. */
  interface Group<P, A> {
    List<Case<P, A>> cases(SeededRandom random);
  }

  ProblemType<P, A> type();

  @Override
  default ProblemKind<?> kind() {
    return type().kind();
  }

  @Override
  default Referee referee(long seed, List<String> extraCases) {
    return QuestionReferee.of(this, seed, extraCases);
  }

  /** Returns the groups by their names, from the easiest on. */
  Map<String, Group<P, A>> groups();

  default List<Case<P, A>> cases(String group, long seed) {
    return requireNonNull(groups().get(group)).cases(GroupSeeds.randomFor(kind(), group, seed));
  }

  /** Returns the group in which each of those problems is a case of its own. */
  default Group<P, A> listed(Duration limit, Function<SeededRandom, List<P>> problems) {
    return random ->
        problems.apply(random).stream().map(each -> Case.of(type(), List.of(each), limit)).toList();
  }

  /** Returns the group of that many generated problems. */
  default Group<P, A> drawn(
      int count, Duration limit, BiFunction<Integer, SeededRandom, P> numbered) {
    return listed(
        limit,
        random ->
            IntStream.range(0, count).mapToObj(number -> numbered.apply(number, random)).toList());
  }

  /** Returns the group that runs only if it is asked for, or nothing. */
  default String optionalGroup() {
    return "";
  }

  /**
   * Returns text that changes with the cases. Stored grades are kept under it, so its recipe is
   * fixed.
   */
  default String fingerprint(List<String> groups, Function<String, List<Case<P, A>>> cases) {
    Hasher hash = Hashing.sha256().newHasher();
    for (String group : groups) {
      for (Case<P, A> each : cases.apply(group)) {
        hash.putString(group + each.limit(), UTF_8);
        each.questions().forEach(question -> hash.putString(question.json(), UTF_8));
      }
    }
    return hash.hash().toString();
  }

  /**
   * Returns the kind of a problem in words. A solver must answer all cases of a kind or decline
   * all.
   */
  default String kindOf(P problem) {
    return kind().name();
  }

  /** Has the shrinker try, once, each of the ways to make a problem smaller. */
  void reduce(Shrinker<P> shrinker);

  /** Takes the smallest wrong reply, and all those to the groups' cases. */
  Explanation explain(Reply<P, A> smallest, List<Reply<P, A>> replies);

  /** Returns the command that shows the right answer to a counterexample in that file. */
  String replayCommand(String file);

  /** Reads an instructor's own cases. */
  default List<P> readCases(TextInput input) {
    return type().read(input);
  }

  /** Returns the right answer to such a case, unless the stated one is right. */
  default Optional<String> correction(P problem, String stated) {
    Question<P, A> question = type().question(problem);
    Optional<String> right = Optional.of(String.valueOf(question.right()));
    try {
      return question.replyOf(type().readAnswer(stated, problem, false), false).isWrong()
          ? right
          : Optional.empty();
    } catch (Fault unreadable) {
      return right;
    }
  }

  /** Returns whether a case has thin walls that this problem's plain functions cannot see. */
  default boolean hasUnseenWalls(P problem) {
    return false;
  }
}
