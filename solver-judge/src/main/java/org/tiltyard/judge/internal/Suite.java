package org.tiltyard.judge.internal;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.tiltyard.io.TextInput;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Reply;

/**
 * What is particular to one problem in judging it: its cases, and how to explain a wrong answer.
 */
public interface Suite<P, A> {
  /** The group of the largest cases. After one time-out there, the rest would only time out too. */
  String SCALE = "scale";

  /**
   * A wrong answer in words and as a picture.
   *
   * @param mistake the well-known one that the solver seems to make, or empty
   */
  record Explanation(List<String> lines, String mistake) {}

  ProblemType<P, A> type();

  /** Returns the groups from the easiest on. Their cases are made only when they are needed. */
  Map<String, Supplier<List<Case<P, A>>>> groups(long seed);

  /** Returns the group that runs only if it is asked for. */
  String optionalGroup();

  /**
   * Returns text that changes with the cases. Stored grades are kept under it, so its recipe is
   * fixed.
   */
  String fingerprint(List<String> groups, Function<String, List<Case<P, A>>> cases);

  /**
   * Returns the kind of a problem in words. A solver must answer all cases of a kind or decline
   * all.
   */
  String kindOf(P problem);

  /** Tries ever smaller problems on the test, and goes on from each that the solver still fails. */
  void shrink(P problem, Predicate<P> fails, Duration budget);

  /** Takes the smallest wrong reply, and all those to the groups' cases. */
  Explanation explain(Reply<P, A> smallest, List<Reply<P, A>> replies);

  /** Returns the command that shows the right answer to a counterexample in that file. */
  String replayCommand(String file);

  /** Reads an instructor's own cases. */
  default List<P> readCases(TextInput input) {
    return type().read(input);
  }

  /** Returns the right answer to such a case, unless the stated one is right. */
  Optional<String> correction(P problem, String stated);
}
