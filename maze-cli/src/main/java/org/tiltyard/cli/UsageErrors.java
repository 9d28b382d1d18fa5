package org.tiltyard.cli;

import com.google.common.base.Ascii;
import java.util.Collection;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Explains a command line that cannot be parsed. */
final class UsageErrors {
  private static final Pattern ENUM_VALUES =
      Pattern.compile("\\[([A-Z_, ]+)] \\(case-insensitive\\)");

  private UsageErrors() {}

  static String explain(ParameterException failure) {
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    // picocli lists an enum's values as Java spells them.
    String message =
        ENUM_VALUES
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
