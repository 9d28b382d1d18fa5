package org.tiltyard.io.internal.json;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.InvalidProblemException;

/**
 * Decides about a field that is none of ours. Dropping a misspelt one would answer another problem.
 */
final class UnknownFields {
  /** People label their cases with these, and Tiltyard's judge reads the answers. */
  private static final Pattern LABEL =
      Pattern.compile("expected|name|id|comment|expected_output|answer|output|position");

  private static final Pattern RULE_WE_LACK =
      Pattern.compile(
          "(?:rule|repeat|loop|cycle|friction|momentum|speed|velocity|gravity|acceleration|bounce|diagonal|wrap|wraparound"
              + "|torus|portal|teleport|teleporter|door|weight|trap|obstacle)s?|costs|keys");

  private static final List<String> OURS = Purpose.distinctiveFields();

  private UnknownFields() {}

  /** Refuses the field, or returns the warning that it deserves, if any. */
  static Optional<String> check(String name) {
    String plain = Ascii.toLowerCase(name).replaceAll("[-_ ]", "");
    if (LABEL.matcher(Ascii.toLowerCase(name)).matches()) {
      return Optional.empty();
    }
    if (plain.matches("rules?")) {
      throw new InvalidProblemException(
          Quoted.of(name)
              + " is not a field; put \"moves\", \"arrive\" and \"minimize\" beside \"maze\"");
    }
    if (RULE_WE_LACK.matcher(plain).matches()) {
      throw new InvalidProblemException(
          Quoted.of(name)
              + " names a rule that Tiltyard does not have, so the answer would be to another"
              + " problem; remove it"
              + (plain.matches("(repeat|loop|cycle)s?")
                  ? ", or give the \"period\" in seconds"
                  : ""));
    }
    // The nearest field is the one to suggest, since "balls" and "walls" are one edit apart.
    int maxEdits = plain.length() < 7 ? 1 : 2;
    for (int edits = 0; edits <= maxEdits && !name.matches("ball|hole"); edits++) {
      for (String field : OURS) {
        if (isWithin(edits, plain, field.replace("_", ""))) {
          throw new InvalidProblemException(
              "%s is not a field; if you meant \"%s\", write that, and otherwise remove it"
                  .formatted(Quoted.of(name), field));
        }
      }
    }
    return Optional.of(Quoted.of(name) + " is not a field that Tiltyard knows, and is not used");
  }

  /** An edit adds, drops or changes a letter, or swaps two neighbours. */
  private static boolean isWithin(int edits, String one, String other) {
    int same = Strings.commonPrefix(one, other).length();
    String left = one.substring(same);
    String right = other.substring(same);
    if (edits == 0 || left.isEmpty() || right.isEmpty()) {
      return Math.max(left.length(), right.length()) <= edits;
    }
    boolean isSwap = left.length() > 1 && right.startsWith("" + left.charAt(1) + left.charAt(0));
    return isWithin(edits - 1, left.substring(1), right)
        || isWithin(edits - 1, left, right.substring(1))
        || isWithin(edits - 1, left.substring(1), right.substring(1))
        || (isSwap && isWithin(edits - 1, left.substring(2), right.substring(2)));
  }
}
