package org.tiltyard.judge.internal;

import java.util.List;
import java.util.Optional;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.ProblemPart;

/** One problem's part in the judge. */
public interface Suite extends ProblemPart {
  /** Takes the instructor's own cases, as {@link #readCases} gave them. */
  Referee referee(long seed, List<String> extraCases);

  /** Returns the problems in a file, each as a line of JSON. */
  default List<String> readCases(TextInput input) {
    throw new InvalidProblemException(problem() + " takes no extra cases");
  }

  /** Returns the right answer to such a case, unless the stated one is right. */
  default Optional<String> correction(String problem, String stated) {
    return Optional.empty();
  }
}
