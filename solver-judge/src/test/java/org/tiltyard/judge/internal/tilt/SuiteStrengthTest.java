package org.tiltyard.judge.internal.tilt;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltyard.judge.internal.QuestionReferee;
import org.tiltyard.judge.internal.Shrinker;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.Reply;

class SuiteStrengthTest {
  private static final List<List<Question<TiltProblem, Cell>>> SUITES =
      LongStream.range(0, 6).mapToObj(seed -> questions(seed, group -> true)).toList();

  private static List<Question<TiltProblem, Cell>> questions(long seed, Predicate<String> groups) {
    var referee = QuestionReferee.of(new TiltSuite(), seed, List.of());
    return referee.usualGroups().stream()
        .filter(groups)
        .flatMap(group -> referee.cases(group).stream())
        .flatMap(each -> each.questions().stream())
        .toList();
  }

  private static Stream<Reply<TiltProblem, Cell>> replies(
      List<Question<TiltProblem, Cell>> suite, WrongSolvers solver) {
    return suite.stream()
        .map(question -> question.replyOf(solver.solve(question.problem()), false));
  }

  @ParameterizedTest
  @EnumSource
  void everySeedCatchesEverySlip(WrongSolvers solver) {
    for (List<Question<TiltProblem, Cell>> suite : SUITES) {
      assertThat(replies(suite, solver).anyMatch(Reply::isWrong))
          .isEqualTo(solver != WrongSolvers.NONE);
    }
  }

  @Test
  void casesStayWithinTheClassicSizeAndOnlyScaleTakesLong() {
    assertThat(SUITES.stream().flatMap(List::stream).map(Question::problem))
        .allMatch(
            problem ->
                Math.max(problem.maze().rows(), problem.maze().cols()) <= 100
                    && problem.timeline().size() <= 10_000
                    && problem.endTime() <= 1_000_000_000);
    assertThat(questions(1, group -> !group.equals("scale")))
        .allMatch(question -> question.problem().endTime() < 50_000);
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "END_INCLUSIVE",
        "FLAT_KEEPS_ROLLING",
        "CHECKS_ONLY_LANDING_CELL",
        "REPEATED_TILT_SKIPPED",
        "UNUSED_TIME_CARRIES_OVER"
      })
  void aLargeWrongCaseShrinksToAFewLines(WrongSolvers solver) {
    Predicate<TiltProblem> fails =
        problem -> !solver.solve(problem).equals(WrongSolvers.NONE.solve(problem));
    TiltProblem large =
        IntStream.range(0, 100)
            .mapToObj(
                seed ->
                    new TiltProblem(
                        Mazes.scattered(60, 60, 0.1, seed),
                        new Cell(0, 0),
                        Timelines.bursts(2000, 5, seed),
                        5000))
            .filter(fails)
            .findFirst()
            .orElseThrow();

    TiltProblem small = Shrinker.shrink(new TiltSuite(), large, fails, Duration.ofMinutes(1));

    assertThat(fails).accepts(small);
    assertThat(small.maze().cellCount()).isLessThanOrEqualTo(12);
    assertThat(small.timeline().size()).isLessThanOrEqualTo(3);
    assertThat(small.endTime()).isLessThanOrEqualTo(8);
  }

  @ParameterizedTest
  @CsvSource({
    "END_INCLUSIVE, ONE_SECOND_TOO_MANY",
    "END_ONE_EARLY, ONE_SECOND_TOO_FEW",
    "LAST_EVENT_IGNORED, LAST_TILT_DROPPED",
    "NOT_CUT_AT_END, PAST_THE_END",
    "FLAT_KEEPS_ROLLING, MOMENTUM",
    "ALWAYS_SLIDES_TO_WALL, ALWAYS_TO_THE_WALL",
    "ANSWER_TRANSPOSED, COLUMN_FIRST",
    "TILTED_BEFORE_FIRST_EVENT, TILTED_FROM_THE_START",
    "RUN_FITS_SIX_BITS,",
    "ROW_ZERO_IS_WALL,",
    "FIRST_EVENT_IGNORED,"
  })
  void aKnownMistakeIsNamedAndNoOtherIs(WrongSolvers solver, CommonMistake expected) {
    List<Reply<TiltProblem, Cell>> replies = replies(SUITES.get(0), solver).toList();
    Reply<TiltProblem, Cell> first =
        replies.stream().filter(Reply::isWrong).findFirst().orElseThrow();

    assertThat(CommonMistake.behind(first, replies)).isEqualTo(Optional.ofNullable(expected));
  }
}
