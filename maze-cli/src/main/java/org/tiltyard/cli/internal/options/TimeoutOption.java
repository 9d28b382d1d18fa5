package org.tiltyard.cli.internal.options;

import java.time.Duration;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.web.internal.pony.client.RemoteServer;
import picocli.CommandLine.Option;

/** The {@code --timeout} option, for calls to another server. */
public final class TimeoutOption {
  private static final double MAX_SECONDS = 3600;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "How long to wait for each of the other server's replies. Default: 10.")
  private double seconds = 10;

  public RemoteServer server(String url) {
    if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw CommandFailure.badInput(
          "--timeout is " + seconds + "; it must be above 0 and at most 3600");
    }
    return CommandFailure.onBadArgument(
        () -> new RemoteServer(url, Duration.ofMillis((long) Math.ceil(seconds * 1000))));
  }
}
