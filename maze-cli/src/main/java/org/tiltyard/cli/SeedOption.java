package org.tiltyard.cli;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} option. Without it a seed is drawn, which the command then reports. */
final class SeedOption {
  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 80,
      description = "Fix all that is random. Default: a new seed, which is reported.")
  private @Nullable Long given;

  private final long drawn = ThreadLocalRandom.current().nextLong(1_000_000_000);

  long value() {
    return given != null ? given : drawn;
  }

  Optional<Long> given() {
    return Optional.ofNullable(given);
  }
}
