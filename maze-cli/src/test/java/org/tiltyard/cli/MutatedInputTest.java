package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltyard.contract.internal.Seeds;
import org.tiltyard.model.SeededRandom;

/** Damages each parser's samples at random. */
class MutatedInputTest {
  private static final Path SAMPLES = Path.of("src/test/resources/samples");
  private static final List<String> SCRAPS =
      List.of(
          "",
          "\n",
          "\"",
          "[",
          "]",
          "{",
          "}",
          ",",
          "-1",
          "0",
          "1e999",
          "99999999999",
          "null",
          " ",
          "#",
          "\uFEFF",
          "\0");

  @ParameterizedTest
  @EnumSource
  @Seeds(few = 30, all = 150)
  void aDamagedFileIsReadOrRefusedClearly(Parsers parser, int trials) throws IOException {
    SeededRandom random = new SeededRandom(1);
    for (Path sample : MoreFiles.listFiles(SAMPLES.resolve(Ascii.toLowerCase(parser.name())))) {
      assertThat(parser.accepts(Files.readAllBytes(sample))).as("%s", sample).isTrue();
      for (int trial = 0; trial < trials; trial++) {
        StringBuilder text = new StringBuilder(Files.readString(sample));
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
          int at = random.nextInt(text.length() + 1);
          text.replace(at, at + random.nextInt(4), random.pick(SCRAPS));
        }
        assertThat(catchThrowable(() -> parser.accepts(text.toString().getBytes(UTF_8))))
            .as("%s", text)
            .isNull();
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tilt.json|\"runs\": \\[\\[[^]]*|\"runs\": [[",
        "tilt.json|17\\.1|-1",
        "tilt.json|1000\\.0|0",
        "chase.json|0\\.5, |''"
      })
  void resultsThatNoRunCouldGiveAreRefused(String sample, String pattern, String damage)
      throws IOException {
    assertThat(
            Parsers.RESULTS.accepts(
                Files.readString(SAMPLES.resolve("results").resolve(sample))
                    .replaceFirst(pattern, damage)
                    .getBytes(UTF_8)))
        .isFalse();
  }
}
