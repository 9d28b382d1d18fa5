package org.tiltyard.cli.internal.options;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} option. Without it a seed is drawn, which the command then reports. */
public final class SeedOption {
  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 80,
      description = "Fix all that is random. Default: a new seed, which is reported.")
  private @Nullable Long given;

  private final long drawn = ThreadLocalRandom.current().nextLong(1_000_000_000);

  public long value() {
    return given != null ? given : drawn;
  }

  public Optional<Long> given() {
    return Optional.ofNullable(given);
  }
}
