package org.tiltyard.cli;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.tiltyard.cli.internal.terminal.Terminal;

/** The entry point of {@code tiltyard}. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // The search for solvers opens every jar, which another core can do in the meantime.
    Thread opening = new Thread(() -> ClassLoader.getSystemResource("no such file"));
    opening.setDaemon(true);
    opening.start();
    // picocli would load the classes of every type that it can convert.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    Terminal terminal =
        new Terminal(
            System.in, new FileOutputStream(FileDescriptor.out), System.err, isOnTerminal());
    // What a plug-in prints for debugging must not get among the results.
    System.setOut(System.err);
    System.exit(TiltyardCommand.run(terminal, arguments));
  }

  @SuppressWarnings("SystemConsoleNull") // Both of its meanings are handled.
  private static boolean isOnTerminal() {
    Console console = System.console();
    if (console == null || "dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      // JDK 22 to 24 have a console even when the output is redirected, and this method to tell.
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJdk) {
      return true;
    }
  }
}
