package org.tiltyard.cli.internal.options;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.runner.internal.submission.SubmittedFiles;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Finds what a command reads from its arguments, so that no command can forget one. */
public final class CommandInputs {
  private static final Set<String> OUTPUT_OPTIONS = Set.of("--out", "--save");

  /** The arguments that are text, but may name files. */
  private static final Set<String> MAY_NAME_FILES = Set.of("SOLUTION", "COMMAND");

  /** A project's folder may hold our own outputs too, so only its code counts. */
  private static final Pattern CODE =
      Pattern.compile(
          "(?i).*(?:\\.(?:java|class|jar|zip|py|c|cc|cpp|cxx|h|hpp|[cm]?js|ipynb)|pom\\.xml)");

  private CommandInputs() {}

  public static Inputs of(CommandSpec command) {
    List<Path> paths = new ArrayList<>();
    for (ArgSpec argument : command.args()) {
      boolean isPath = argument.auxiliaryTypes()[0] == Path.class;
      if ((isPath || MAY_NAME_FILES.contains(argument.paramLabel()))
          && !(argument instanceof OptionSpec option
              && OUTPUT_OPTIONS.contains(option.longestName()))) {
        for (String value : argument.originalStringValues()) {
          File file = new File(value.equals("-") ? "/dev/stdin" : value);
          if (file.exists()) {
            paths.add(file.toPath());
          }
          if (file.isDirectory() && !argument.paramLabel().equals("DIR")) {
            addCodeIn(file, paths);
          }
          if (argument.paramLabel().equals("COMMAND")) {
            Splitter.onPattern("[\\s;&|<>='\"]+")
                .splitToStream(value)
                .map(File::new)
                .filter(File::isFile)
                .forEach(word -> paths.add(word.toPath()));
          }
        }
      }
    }
    return new Inputs(paths);
  }

  /** Returns whether that is a file of code, or a folder with one. */
  public static boolean holdsCode(Path path) {
    List<Path> code = new ArrayList<>();
    addCodeIn(path.toFile(), code);
    return !code.isEmpty() || CODE.matcher(path.toFile().getName()).matches();
  }

  private static void addCodeIn(File folder, List<Path> paths) {
    for (File entry : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      if (entry.isDirectory()
          && !Files.isSymbolicLink(entry.toPath())
          && !SubmittedFiles.isClutter(entry.toPath())) {
        addCodeIn(entry, paths);
      } else if (CODE.matcher(entry.getName()).matches()) {
        paths.add(entry.toPath());
      }
    }
  }

  /** Refuses a file that the user named as the output, if it is an input or cannot be written. */
  public static void prepareOutput(Path file, Inputs inputs) throws IOException {
    if (file.toString().equals("-")) {
      throw CommandFailure.badInput(
          "this output needs a file's name, since the results go to standard output");
    }
    inputs.requireApartFrom(file);
    WholeFiles.prepareFile(file);
  }
}
