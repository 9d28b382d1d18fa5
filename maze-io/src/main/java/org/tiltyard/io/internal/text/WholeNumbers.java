package org.tiltyard.io.internal.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.InvalidProblemException;

/** Reads whole numbers as people write them, exactly or not at all. */
public final class WholeNumbers {
  private static final int MAX_LENGTH = 100;
  private static final int SAFE_DIGITS = 18;
  private static final String SUPERSCRIPTS =
      "\u2070\u00B9\u00B2\u00B3\u2074\u2075\u2076\u2077\u2078\u2079";
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d{1,3})?");
  private static final Pattern POWER =
      Pattern.compile("(?:(\\d+(?:\\.\\d+)?) *[*x\u00D7] *)?(\\d+) *(?:\\^|\\*\\*) *(\\d{1,3})");
  private static final Pattern GROUPED =
      Pattern.compile("([+-]?[1-9]\\d{0,2}([,.' ])\\d{3}(?:\\2\\d{3})*)((?!\\2)[.,]\\d+)?");
  private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2}[,.]\\d{3}");

  private WholeNumbers() {}

  /**
   * Reads {@code 1000}, {@code 1e3}, {@code 10^3}, {@code 10**3}, {@code 2*10^3}, {@code 1_000},
   * {@code 1000.0} or {@code 1,000,000}.
   *
   * @throws InvalidProblemException if it is no whole number, does not fit in a {@code long}, or is
   *     like {@code 1.000}, which is one in some countries and a thousand in others
   */
  public static long parse(String text) {
    if (!text.isEmpty() && text.length() <= SAFE_DIGITS && DIGIT.matchesAllOf(text)) {
      return Long.parseLong(text);
    }
    if (AMBIGUOUS.matcher(text.strip()).matches()) {
      throw refusal(text, "could be a fraction or thousands; write it without the separator");
    }
    BigDecimal value =
        valueOf(text)
            .orElseThrow(() -> refusal(text, "is not a number; write one such as 5, 1e9 or 10^9"));
    if (value.stripTrailingZeros().scale() > 0) {
      throw refusal(text, "has a fraction; it must be a whole number");
    }
    if (value.toBigInteger().bitLength() >= Long.SIZE) {
      throw refusal(text, "is past the limit of 10^18");
    }
    return value.longValueExact();
  }

  /** Returns whether the text is a number of any kind, though {@link #parse} may refuse it. */
  public static boolean isNumber(String text) {
    return valueOf(text).isPresent();
  }

  private static Optional<BigDecimal> valueOf(String text) {
    if (text.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    String plain = plain(text.strip());
    Matcher power = POWER.matcher(plain);
    if (power.matches()) {
      BigDecimal factor = new BigDecimal(Objects.requireNonNullElse(power.group(1), "1"));
      BigDecimal base = new BigDecimal(power.group(2));
      return Optional.of(factor.multiply(base.pow(Integer.parseInt(power.group(3)))));
    }
    return DECIMAL.matcher(plain).matches() ? Optional.of(new BigDecimal(plain)) : Optional.empty();
  }

  /** Removes digit grouping, and spells minus signs, decimal marks and superscripts in ASCII. */
  private static String plain(String text) {
    String plain = text.replaceAll("(?<=\\d)_(?=\\d)", "").replace('\u2212', '-');
    plain = plain.replaceFirst("(?<=\\d)(?=[" + SUPERSCRIPTS + "])", "^");
    for (int digit = 0; digit < SUPERSCRIPTS.length(); digit++) {
      plain = plain.replace(SUPERSCRIPTS.charAt(digit), (char) ('0' + digit));
    }
    Matcher grouped = GROUPED.matcher(plain);
    if (grouped.matches()) {
      plain =
          grouped.group(1).replace(grouped.group(2), "") + Strings.nullToEmpty(grouped.group(3));
    }
    return plain.replace(',', '.');
  }

  private static InvalidProblemException refusal(String text, String fault) {
    return new InvalidProblemException(Quoted.of(text) + " " + fault);
  }
}
