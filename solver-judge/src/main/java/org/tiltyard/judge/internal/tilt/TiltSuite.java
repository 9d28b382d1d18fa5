package org.tiltyard.judge.internal.tilt;

import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Suite;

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
    return new TiltReferee(
        seed,
        extraCases.stream()
            .map(json -> new TiltProblemReader(TextInput.of("a case", json)).next().orElseThrow())
            .toList());
  }

  @Override
  public List<String> readCases(TextInput input) {
    return new TiltProblemReader(input).readAll().stream().map(ProblemJson::of).toList();
  }
}
