package org.tiltyard.io.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.model.InvalidProblemException;

class WholeNumbersTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1000000000",
        "1e9",
        "1E+09",
        "1,00E+09",
        "10^9",
        "10**9",
        "10 ^ 9",
        "10⁹",
        "0.1*10^10",
        "1_000_000_000",
        "1,000,000,000",
        "1.000.000.000,00",
        "1 000 000 000",
        "1000000000.0",
        " +1000000000 "
      })
  void readsABillion(String text) {
    assertThat(WholeNumbers.parse(text)).isEqualTo(1_000_000_000L);
  }

  @Test
  void neverRounds() {
    assertThat(WholeNumbers.parse("9.99999999999999999e17")).isEqualTo(999_999_999_999_999_999L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2.5|fraction",
        "1e-1|fraction",
        "1.000|could be",
        "1,000|could be",
        "1e999|limit",
        "99^999|limit",
        "9223372036854775808|limit",
        "1e9999999999|not a number",
        "NaN|not a number",
        "1,00,0|not a number",
        "''|not a number"
      })
  void refuses(String text, String message) {
    assertThatThrownBy(() -> WholeNumbers.parse(text))
        .isInstanceOf(InvalidProblemException.class)
        .hasMessageContaining(message);
  }
}
