package org.tiltyard.runner.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/**
 * A command that answers problems.
 *
 * @param hosted whether it is our host around the solver, and so speaks {@link Wire}
 * @param slowness how much more time its language gets
 * @param plugins the jars or class folders of a Java submission
 */
public record Program(
    List<String> command, Path folder, boolean hosted, double slowness, List<Path> plugins) {
  /** Returns a program that reads a problem on a line and answers on a line. A shell runs it. */
  public static Program ofCommand(String command) {
    List<String> words =
        File.separatorChar == '\\' ? List.of("cmd", "/c", command) : List.of("sh", "-c", command);
    return new Program(words, Path.of("").toAbsolutePath(), false, 1, List.of());
  }
}
