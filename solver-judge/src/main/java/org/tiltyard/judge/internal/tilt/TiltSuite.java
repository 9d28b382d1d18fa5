package org.tiltyard.judge.internal.tilt;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Suite;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Trajectory;

/** Tilt's part in the judge. */
public final class TiltSuite implements Suite {
  /** For {@link java.util.ServiceLoader}. */
  public TiltSuite() {}

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.TILT;
  }

  @Override
  public Referee referee(long seed, List<String> extraCases) {
    return new TiltReferee(seed, extraCases.stream().map(TiltSuite::parse).toList());
  }

  @Override
  public List<String> readCases(TextInput input) {
    return new TiltProblemReader(input).readAll().stream().map(ProblemJson::of).toList();
  }

  @Override
  public Optional<String> correction(String problem, String stated) {
    Cell right = Trajectory.of(parse(problem)).end();
    List<String> numbers =
        Pattern.compile("-?\\d+")
            .matcher(stated)
            .results()
            .map(MatchResult::group)
            .limit(2)
            .toList();
    return numbers.equals(List.of("" + right.row(), "" + right.col()))
        ? Optional.empty()
        : Optional.of(right.toString());
  }

  private static TiltProblem parse(String json) {
    return new TiltProblemReader(TextInput.of("a case", json)).next().orElseThrow();
  }
}
