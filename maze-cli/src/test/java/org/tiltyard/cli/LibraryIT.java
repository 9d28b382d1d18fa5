package org.tiltyard.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.contract.PluginBuilder;

/** An outside program and an outside plug-in, built against the archive's jars and no others. */
class LibraryIT {
  private static final String PROGRAM =
      """
      package app;
      import java.nio.file.Path;
      import java.util.List;
      import org.tiltyard.api.*;
      import org.tiltyard.model.*;
      public class Main {
        public static void main(String[] plugins) {
          Timeline timeline = Timeline.builder().at(0, Tilt.RIGHT).at(2, Tilt.DOWN).build();
          TiltProblem problem = new TiltProblem(Maze.of("...", ".#."), new Cell(0, 0), timeline, 9);
          Solvers solvers = Solvers.load(List.of(Path.of(plugins[0])));
          for (Discovered<TiltSolver> found : solvers.all(TiltSolver.class)) {
            System.out.println(found.name() + " " + found.solver().solve(problem));
          }
          System.out.println(
              solvers.all(RoutePlanner.class).size() + " planners, "
                  + solvers.all(ChaseStrategy.class).size() + " strategies, "
                  + solvers.warnings().size() + " broken");
        }
      }
      """;

  @TempDir static Path folder;
  private static String libraries;
  private static Path loosePlugin;

  @BeforeAll
  static void build() throws IOException {
    libraries =
        MoreFiles.listFiles(Installation.HOME.resolve("lib")).stream()
            .map(Path::toString)
            .filter(
                jar ->
                    jar.matches(
                        ".*[/\\\\](maze-(model|solver-api|reference)|solver-(naive|jump|chase)|guava"
                            + "|failureaccess|slf4j-api|jspecify)-[\\d.]+(-jre)?\\.jar"))
            .collect(joining(File.pathSeparator));
    write("src/app/module-info.java", "module app { requires org.tiltyard.api; }");
    write("src/app/app/Main.java", PROGRAM);
    write(
        "src/mine/module-info.java",
        "module mine { requires org.tiltyard.api; provides org.tiltyard.api.TiltSolver with"
            + " mine.Mine; }");
    write("src/mine/mine/Mine.java", "package mine; " + Solutions.java(Solutions.RIGHT));
    write("out/mine/META-INF/services/org.tiltyard.api.TiltSolver", "mine.Mine");
    String[] options = {
      "--module-source-path=" + folder.resolve("src"),
      "--module-path=" + libraries,
      "--module=app,mine",
      "-d",
      folder.resolve("out").toString()
    };
    assertThat(javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, options))
        .isZero();
    // The missing class makes the search log, which needs SLF4J.
    loosePlugin =
        new PluginBuilder(folder.resolve("loose"))
            .addSolver("Loose", "loose", Solutions.RIGHT, "")
            .register("Missing", "TiltSolver")
            .jar();
  }

  private static void write(String name, String text) throws IOException {
    MoreFiles.createParentDirectories(folder.resolve(name));
    Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource({"--module-path, --module=app/app.Main", "--class-path, app.Main"})
  void findsEverySolverOnce(String pathOption, String main) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String path = String.join(File.pathSeparator, libraries, "out/app", "out/mine");

    Run run =
        Installation.finish(
            Installation.command(folder, java, pathOption, path, main, loosePlugin.toString()));

    assertThat(run.lines())
        .as(run.err())
        .containsExactlyInAnyOrder(
            "naive [1, 2]",
            "walk [1, 2]",
            "jump-plain [1, 2]",
            "jump [1, 2]",
            "mine [1, 2]",
            "loose [1, 2]",
            "9 planners, 3 strategies, 1 broken");
  }

  @Test
  void theArchiveHasTheJavadoc() {
    assertThat(Installation.HOME.resolve("javadoc"))
        .isDirectoryRecursivelyContaining("glob:**/TiltSolver.html")
        .isDirectoryRecursivelyContaining("glob:**/TiltProblemReader.html")
        .isDirectoryRecursivelyContaining("glob:**/Trajectory.html")
        .isDirectoryRecursivelyContaining("glob:**/Maze.html");
  }
}
