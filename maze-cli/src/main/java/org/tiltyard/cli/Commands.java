package org.tiltyard.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.tiltyard.cli.internal.chase.ChaseCommand;
import org.tiltyard.cli.internal.chase.OddsCommand;
import org.tiltyard.cli.internal.coursework.CheckCommand;
import org.tiltyard.cli.internal.coursework.GradeCommand;
import org.tiltyard.cli.internal.coursework.GradescopeCommand;
import org.tiltyard.cli.internal.coursework.NewCommand;
import org.tiltyard.cli.internal.files.ConvertCommand;
import org.tiltyard.cli.internal.files.DrawCommand;
import org.tiltyard.cli.internal.files.GenerateCommand;
import org.tiltyard.cli.internal.plan.PlanCommand;
import org.tiltyard.cli.internal.server.ServeCommand;
import org.tiltyard.cli.internal.solve.SolveCommand;
import org.tiltyard.cli.internal.solvers.BenchCommand;
import org.tiltyard.cli.internal.solvers.CompareCommand;
import org.tiltyard.cli.internal.solvers.ListCommand;
import org.tiltyard.cli.internal.solvers.ProfileCommand;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * The subcommands. Reading one's options takes a while and loads its module, so only those that are
 * needed are made.
 */
final class Commands {
  private static final List<String> NAMES =
      List.of(
          "solve",
          "plan",
          "chase",
          "odds",
          "generate",
          "convert",
          "draw",
          "serve",
          "new",
          "check",
          "grade",
          "gradescope",
          "list",
          "profile",
          "compare",
          "bench",
          "completion");

  private Commands() {}

  /**
   * Returns the command that the arguments begin with, or all of them for the help, an error or
   * completion.
   */
  static List<Object> neededFor(String[] arguments, Terminal terminal) {
    boolean isOne =
        arguments.length > 0 && NAMES.contains(arguments[0]) && !arguments[0].equals("completion");
    List<Object> commands = new ArrayList<>();
    for (String name : isOne ? List.of(arguments[0]) : NAMES) {
      commands.add(make(name, terminal));
    }
    return commands;
  }

  private static Object make(String name, Terminal terminal) {
    return switch (name) {
      case "solve" -> new SolveCommand(terminal);
      case "plan" -> new PlanCommand(terminal);
      case "chase" -> new ChaseCommand(terminal);
      case "odds" -> new OddsCommand(terminal);
      case "generate" -> new GenerateCommand(terminal);
      case "convert" -> new ConvertCommand(terminal);
      case "draw" -> new DrawCommand(terminal);
      case "serve" -> new ServeCommand(terminal);
      case "new" -> new NewCommand(terminal);
      case "check" -> new CheckCommand(terminal);
      case "grade" -> new GradeCommand(terminal);
      case "gradescope" -> new GradescopeCommand(terminal);
      case "list" -> new ListCommand(terminal);
      case "profile" -> new ProfileCommand(terminal);
      case "compare" -> new CompareCommand(terminal);
      case "bench" -> new BenchCommand(terminal);
      case "completion" -> new CompletionCommand(terminal);
      default -> throw new IllegalArgumentException(name);
    };
  }

  @Command(
      name = "completion",
      description = "Print the script that completes commands in Bash and Zsh.",
      footer = {"  source <(tiltyard completion)"})
  private static final class CompletionCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec private CommandSpec spec;

    CompletionCommand(Terminal terminal) {
      this.terminal = terminal;
    }

    @Override
    public Integer call() {
      terminal.print(AutoComplete.bash("tiltyard", spec.root().commandLine()));
      return ExitStatus.ANSWER;
    }
  }
}
