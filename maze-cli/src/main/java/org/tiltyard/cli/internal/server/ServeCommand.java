package org.tiltyard.cli.internal.server;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.options.SeedOption;
import org.tiltyard.cli.internal.options.TimeoutOption;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.web.internal.WebServer;
import org.tiltyard.web.internal.playground.Playground;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Serve the playground, and the pony challenge's HTTP API.",
    footer = {
      "  tiltyard serve --port 8080 --seed 1",
      "  tiltyard serve --port 8081 --upstream http://127.0.0.1:8080"
    })
public final class ServeCommand implements Callable<Integer> {
  private static final int MAX_PORT = 0xFFFF;

  private final Terminal terminal;

  @Option(names = "--port", paramLabel = "N", description = "0 takes any free one. Default: 8080.")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "H",
      description = "The address to listen on. Default: 127.0.0.1, this machine only.")
  private String host = "127.0.0.1";

  @Option(
      names = "--max-games",
      paramLabel = "N",
      description = "How many games to keep. Default: 10000.")
  private int maxGames = 10_000;

  @Option(names = "--any-name", description = "Admit players who are not known ponies.")
  private boolean anyName;

  @Option(
      names = "--upstream",
      paramLabel = "BASE",
      description = "Pass the pony routes on to this server.")
  private @Nullable String upstream;

  @Mixin private TimeoutOption timeout;
  @Mixin private SeedOption seed;
  @Mixin private PluginOptions plugins;

  public ServeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (port < 0 || port > MAX_PORT) {
      throw CommandFailure.badInput("--port is " + port + "; it must be from 0 to " + MAX_PORT);
    }
    if (maxGames < 1 || host.isBlank()) {
      throw CommandFailure.badInput("--max-games must be at least 1, and --host must not be empty");
    }
    Playground playground = new Playground(plugins.loaded(terminal, ProblemKind.TILT));
    try (WebServer server =
        upstream != null
            ? WebServer.proxying(host, port, timeout.server(upstream), playground)
            : WebServer.hosting(host, port, seed.value(), maxGames, anyName, playground)) {
      terminal.print(server.address());
      terminal.tell(
          "Open that address for the playground. "
              + (upstream != null
                  ? "Passing the pony API on to " + upstream
                  : "Serving the pony API with seed " + seed.value())
              + ". Ctrl-C stops it.");
      server.join();
    }
    return ExitStatus.ANSWER;
  }
}
