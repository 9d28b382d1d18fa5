package org.tiltyard.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;

/** The entry point of {@code tiltyard}. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Terminal terminal =
        new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err);
    // What a plug-in prints for debugging must not get among the results.
    System.setOut(System.err);
    System.exit(TiltyardCommand.run(terminal, arguments));
  }
}
