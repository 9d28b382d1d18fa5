package org.tiltyard.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.tiltyard.cli.Entrance;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The facts about the command line on which a script may rely. */
final class Syntax {
  /** Whatever takes this many values takes any number. */
  private static final int MANY = 3;

  private Syntax() {}

  static SortedSet<String> facts() throws IOException {
    SortedSet<String> facts = new TreeSet<>();
    addCommand("tiltyard", Entrance.commandLine().getCommandSpec(), facts);
    for (JsonNode solver : Json.parseLines(Entrance.run("list", "--json").out())) {
      facts.add(
          "solver " + solver.path("name").asText() + ": solves " + solver.path("problem").asText());
    }
    return facts;
  }

  private static void addCommand(String name, CommandSpec command, Set<String> facts) {
    if (command.options().stream().noneMatch(OptionSpec::required)) {
      facts.add(name + ": needs no option");
    }
    addParameters(name, command.positionalParameters(), facts);
    for (OptionSpec option : command.options()) {
      for (String alias : option.names()) {
        addOption(name + " " + alias, option, facts);
      }
    }
    // The map has an entry for each alias too.
    command
        .subcommands()
        .forEach((alias, sub) -> addCommand(name + " " + alias, sub.getCommandSpec(), facts));
  }

  /** Each count is a fact of its own, so that a wider range keeps the facts of a narrower one. */
  private static void addParameters(
      String name, List<PositionalParamSpec> parameters, Set<String> facts) {
    int least = parameters.stream().mapToInt(each -> each.arity().min()).sum();
    int most = parameters.stream().mapToInt(each -> each.isMultiValue() ? MANY : 1).sum();
    for (int count = least; count <= most; count++) {
      facts.add(name + ": takes " + count + " positional");
    }
    parameters.forEach(each -> addChoices(name + " parameter " + each.index().min(), each, facts));
  }

  private static void addOption(String name, OptionSpec option, Set<String> facts) {
    for (int count = option.arity().min(); count <= Math.min(option.arity().max(), MANY); count++) {
      facts.add(name + ": has arity " + count);
    }
    if (option.isMultiValue()) {
      facts.add(name + ": can be repeated");
    }
    if (!option.splitRegex().isEmpty()) {
      facts.add(name + ": is split at " + option.splitRegex());
    }
    addChoices(name, option, facts);
  }

  private static void addChoices(String name, ArgSpec argument, Set<String> facts) {
    if (argument.completionCandidates() != null) {
      argument
          .completionCandidates()
          .forEach(choice -> facts.add(name + ": accepts " + Ascii.toLowerCase(choice)));
    }
  }
}
