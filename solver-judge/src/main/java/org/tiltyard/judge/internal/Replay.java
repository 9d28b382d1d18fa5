package org.tiltyard.judge.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.Reply;
import org.tiltyard.runner.internal.process.SolverProcess;

/**
 * Asks single cases again: smaller ones for up to 2 s, and then in fresh processes, since a solver
 * may be wrong only after some other case.
 */
record Replay<P, A>(
    Suite<P, A> suite, SolverProcess solver, boolean allowsInexact, Duration limit) {
  private static final Duration SHRINKING = Duration.ofSeconds(2);
  private static final String KEEPS_STATE = "it keeps state from one case to the next";

  /** Returns the smallest wrong reply that it finds. A crash is another fault than this one. */
  Reply<P, A> shrink(Reply<P, A> wrong) {
    List<Reply<P, A>> found = new ArrayList<>(List.of(wrong));
    Predicate<P> isWrong =
        smaller ->
            ask(suite.type().question(smaller)).filter(Reply::isWrong).map(found::add).isPresent();
    Shrinker.shrink(suite, wrong.problem(), isWrong, solver.scaled(SHRINKING));
    return found.get(found.size() - 1);
  }

  boolean failsAlone(Question<P, A> question) {
    return failsAfter(List.of(), question);
  }

  private boolean failsAfter(List<Question<P, A>> earlier, Question<P, A> last) {
    solver.close();
    earlier.forEach(this::ask);
    return ask(last).map(Reply::isWrong).orElse(true);
  }

  /** A crash or a time-out leaves no reply. */
  private Optional<Reply<P, A>> ask(Question<P, A> question) {
    try {
      solver.beginCase(limit);
      return Optional.of(question.check(solver.solve(question.json()), solver, allowsInexact));
    } catch (Fault fault) {
      return Optional.empty();
    }
  }

  /** Takes the replies up to a wrong one that is right alone, and keeps few of those before it. */
  Report explainState(String name, List<GroupResult> results, List<Reply<P, A>> replies) {
    Reply<P, A> wrong = requireNonNull(Iterables.getLast(replies));
    List<Question<P, A>> earlier =
        Lists.transform(replies.subList(0, replies.size() - 1), Reply::question);
    if (earlier.isEmpty() || !failsAfter(earlier, wrong.question())) {
      String text =
          "It got a case wrong ("
              + wrong.mistake()
              + "), and got it right in a fresh process."
              + "\nIt keeps state, or its answers depend on chance, the clock or threads.";
      return new Report(name, results, wrong.question().json(), text.lines().toList(), "");
    }
    while (earlier.size() > 1) {
      Optional<List<Question<P, A>>> half =
          Lists.reverse(Lists.partition(earlier, (earlier.size() + 1) / 2)).stream()
              .filter(part -> failsAfter(part, wrong.question()))
              .findFirst();
      if (half.isEmpty()) {
        break;
      }
      earlier = half.get();
    }
    String text =
        "The solver keeps state. It is right on a case alone, and wrong on it after "
            + Figures.counted(earlier.size(), "other case")
            + " in the same process."
            + "\nLook for a static or global variable, a field or a cache that outlives a maze."
            + "\nThe saved file has those cases in order, and the last is the one that goes wrong.";
    String cases =
        Stream.concat(earlier.stream(), Stream.of(wrong.question()))
            .map(Question::json)
            .collect(joining(", ", "[", "]"));
    return new Report(name, results, cases, text.lines().toList(), KEEPS_STATE);
  }
}
