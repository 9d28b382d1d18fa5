package org.tiltyard.cli.internal.solvers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.print.TextTable;
import org.tiltyard.runner.internal.catalog.LoadedPlugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "list",
    description = "List the solvers, plug-ins included.",
    footer = {"  tiltyard list", "  tiltyard list --plugins my.jar"})
public final class ListCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private PluginOptions plugins;

  @Option(names = "--json", description = "Print a JSON object for each solver.")
  private boolean json;

  public ListCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Solvers solvers = plugins.load(terminal, ProblemKind.TILT);
    TextTable table = new TextTable("<<<<");
    table.addRow("problem", "solver", "from", "what it does");
    List<String> objects = new ArrayList<>();
    for (ProblemKind<?> kind : ProblemKind.all()) {
      for (Discovered<?> found : solvers.all(kind.solverType())) {
        boolean isDefault = found.name().equals(kind.defaultSolver());
        String origin = found.plugin().map(Path::toString).orElse("built in");
        String description = LoadedPlugins.descriptionOf(found.solver());
        table.addRow(
            kind.name(), found.name() + (isDefault ? " (default)" : ""), origin, description);
        objects.add(
            new JsonLine()
                .with("problem", kind.name())
                .with("name", found.name())
                .with("default", isDefault)
                .with("from", origin)
                .with("description", description)
                .toString());
      }
    }
    terminal.print(json ? objects : table.lines());
    return ExitStatus.ANSWER;
  }
}
