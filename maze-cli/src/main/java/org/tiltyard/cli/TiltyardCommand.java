package org.tiltyard.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.tiltyard.cli.internal.options.Converters;
import org.tiltyard.cli.internal.options.PlainArguments;
import org.tiltyard.cli.internal.plan.PlanCommand;
import org.tiltyard.cli.internal.solve.SolveCommand;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The top command. It runs a subcommand, and turns whatever goes wrong into a message. */
@Command(
    name = "tiltyard",
    description = "A maze engine with plug-in solvers.",
    synopsisSubcommandLabel = "COMMAND",
    scope = ScopeType.INHERIT,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    footerHeading = "%nExamples:%n",
    footer = {
      "  tiltyard solve examples/ring-1.json",
      "  tiltyard solve examples/billion-seconds.json --solver all",
      "  tiltyard bench --quick",
      "  tiltyard chase --watch --difficulty 3",
      "  tiltyard solve --help"
    })
final class TiltyardCommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      order = 101,
      description = "Show this help.")
  private boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  private boolean version;

  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      order = 100,
      description = "Show stack traces.")
  private boolean verbose;

  /** Returns the exit status. */
  static int run(Terminal terminal, String... arguments) {
    TiltyardCommand top = new TiltyardCommand();
    try {
      Optional<PlainArguments> plain = PlainArguments.of(arguments);
      if (plain.isPresent() && arguments[0].equals("solve")) {
        return new SolveCommand(terminal, plain.get()).call();
      }
      if (plain.isPresent() && arguments[0].equals("plan")) {
        return new PlanCommand(terminal, plain.get()).call();
      }
      return top.execute(top.parse(terminal, arguments), terminal);
    } catch (ParameterException e) {
      terminal.tell(explain(e));
      return ExitStatus.BAD_INPUT;
    } catch (Terminal.OutputClosed e) {
      return ExitStatus.ANSWER;
    } catch (Exception | OutOfMemoryError e) {
      CommandFailure failure = CommandFailure.from(e);
      terminal.tell("tiltyard: " + failure.getMessage());
      if (top.verbose) {
        terminal.tell(
            Throwables.getStackTraceAsString(Objects.requireNonNullElse(failure.getCause(), e)));
      }
      return failure.status();
    }
  }

  private ParseResult parse(Terminal terminal, String[] arguments) {
    CommandLine commandLine = new CommandLine(this);
    for (Object command : Commands.neededFor(arguments, terminal)) {
      commandLine.addSubcommand(command);
    }
    commandLine.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    Converters.registerIn(commandLine);
    return commandLine.parseArgs(arguments);
  }

  private int execute(ParseResult parsed, Terminal terminal) throws Exception {
    CommandLine chosen = requireNonNull(Iterables.getLast(parsed.asCommandLineList()));
    if (verbose) {
      System.setProperty("tiltyard.log", "DEBUG");
    }
    if (version) {
      String number = Main.class.getPackage().getImplementationVersion();
      terminal.print("tiltyard " + Objects.requireNonNullElse(number, "(not packaged)"));
    } else if (help) {
      terminal.print(chosen.getUsageMessage(CommandLine.Help.Ansi.OFF).lines().toList());
    } else if (chosen.getCommand() instanceof Callable<?> command) {
      return (Integer) command.call();
    } else {
      terminal.tell(chosen.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
      return ExitStatus.BAD_INPUT;
    }
    return ExitStatus.ANSWER;
  }

  /** Explains a command line that cannot be parsed. */
  private static String explain(ParameterException failure) {
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    // picocli lists an enum's values as Java spells them.
    String message =
        Pattern.compile("\\[([A-Z_, ]+)] \\(case-insensitive\\)")
            .matcher(String.valueOf(failure.getMessage()))
            .replaceFirst(values -> Ascii.toLowerCase(values.group(1)) + ",");
    if (failure instanceof CommandLine.UnmatchedArgumentException unmatched) {
      boolean isOption = unmatched.isUnknownOption() || command.subcommands().isEmpty();
      Collection<String> known =
          isOption
              ? command.options().stream().map(CommandLine.Model.OptionSpec::longestName).toList()
              : command.subcommands().keySet();
      message =
          "%s has no %s \"%s\"; the known ones are %s"
              .formatted(
                  command.name(),
                  isOption ? "option" : "command",
                  unmatched.getUnmatched().get(0),
                  String.join(", ", known));
    }
    return "tiltyard: " + message + "\nSee \"" + command.qualifiedName() + " --help\".";
  }
}
