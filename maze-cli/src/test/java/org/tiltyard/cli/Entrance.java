package org.tiltyard.cli;

import java.io.InputStream;
import java.io.OutputStream;
import org.tiltyard.cli.internal.terminal.Terminal;
import picocli.CommandLine;

/** All that the release pins know of this package. When its classes move, only this follows. */
public final class Entrance {
  /** What a command's caller sees. */
  public record Outcome(int status, String out, String err) {}

  private Entrance() {}

  /** Runs a command in this process, since a new one for each would be slow. */
  public static Outcome run(String... arguments) {
    Run run = Run.of(arguments);
    return new Outcome(run.status(), run.out(), run.err());
  }

  /** Returns the top command, with all its subcommands. */
  public static CommandLine commandLine() {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false);
    CommandLine top = new CommandLine(new TiltyardCommand());
    Commands.neededFor(new String[0], terminal).forEach(top::addSubcommand);
    return top;
  }
}
