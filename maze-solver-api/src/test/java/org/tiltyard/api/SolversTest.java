package org.tiltyard.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.contract.PluginBuilder;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

class SolversTest {
  private static final String STAY = "return p.start();";
  private static final TiltProblem PROBLEM =
      new TiltProblem(Maze.of(".."), new Cell(0, 0), Timeline.builder().build(), 1);

  @TempDir Path folder;

  private PluginBuilder plugin(String name) throws IOException {
    return new PluginBuilder(folder.resolve(name));
  }

  private static List<String> names(Solvers solvers) {
    return Lists.transform(solvers.all(TiltSolver.class), Discovered::name);
  }

  @Test
  void loadsAJarAClassFolderAndAFolderOfJars() throws IOException {
    PluginBuilder mine = plugin("mine").addSolver("Mine", "mine", STAY, "");
    for (Path path : List.of(mine.jar(), mine.classes(), folder)) {
      Solvers solvers = Solvers.load(List.of(path, path));

      assertThat(names(solvers)).containsExactly("mine");
      assertThat(solvers.warnings()).isEmpty();
    }
  }

  @Test
  void twoJarsMayUseOneClassNameAndOneSolverName() throws IOException {
    Path first = plugin("first").addSolver("Mine", "mine", STAY, "").jar();
    Path second =
        plugin("second")
            .addSolver("Mine", "mine", "return new Cell(0, 1);", "")
            .addSolver("All", "all", STAY, "")
            .jar();
    Solvers solvers = Solvers.load(List.of(first, second));

    assertThat(names(solvers)).containsExactly("mine", "second.jar:mine", "second.jar:all");
    assertThat(solvers.get(TiltSolver.class, "mine").solve(PROBLEM)).isEqualTo(new Cell(0, 0));
    assertThat(solvers.get(TiltSolver.class, "second.jar:mine").solve(PROBLEM))
        .isEqualTo(new Cell(0, 1));
    assertThatThrownBy(() -> solvers.get(TiltSolver.class, "mien"))
        .hasMessageContaining("the known ones are mine, second.jar:mine");
  }

  @Test
  void aBrokenClassCostsOnlyItself() throws IOException {
    PluginBuilder plugin =
        plugin("broken")
            .register("Absent", "TiltSolver")
            .addSolver(
                "Throws",
                "throws",
                STAY,
                "public Throws() { throw new IllegalStateException(\"oops\"); }")
            .addSolver("Static", "static", STAY, "static int x = Integer.parseInt(\"x\");")
            .addSolver("Newer", "newer", STAY, "")
            .addSolver("Needy", "needy", STAY, "static class Part {} Object part = new Part();")
            .addSolver("Hidden", "hidden", STAY, "Hidden(int x) {}")
            .addSolver("Blank", " ", STAY, "")
            .addSolver("Sound", "sound", STAY, "");
    Path newer = plugin.classes().resolve("Newer.class");
    byte[] bytecode = Files.readAllBytes(newer);
    bytecode[7] = 120;
    Files.write(newer, bytecode);
    Files.delete(plugin.classes().resolve("Needy$Part.class"));

    Solvers solvers = Solvers.load(List.of(plugin.jar()));

    assertThat(names(solvers)).containsExactly("sound");
    assertThat(solvers.warnings())
        .allMatch(warning -> warning.contains("broken.jar"))
        .satisfiesExactly(
            warning -> assertThat(warning).contains("Absent", "must be the full name of a class"),
            warning -> assertThat(warning).contains("oops", "fix its constructor"),
            warning -> assertThat(warning).contains("NumberFormatException"),
            warning -> assertThat(warning).contains("newer Java", "--release 17"),
            warning -> assertThat(warning).contains("Needy$Part", "missing"),
            warning -> assertThat(warning).contains("public constructor without parameters"),
            warning -> assertThat(warning).contains("Blank.name()"));
  }

  @Test
  void aBrokenFileCostsOnlyItself() throws IOException {
    Path noServices = plugin("bare").jar();
    Path damaged = Files.writeString(folder.resolve("damaged.jar"), "not a jar");
    Path sound = plugin("sound").addSolver("Sound", "sound", STAY, "").jar();

    Solvers solvers =
        Solvers.load(List.of(noServices, damaged, folder.resolve("absent.jar"), sound));

    assertThat(names(solvers)).containsExactly("sound");
    assertThat(solvers.warnings())
        .satisfiesExactly(
            warning ->
                assertThat(warning)
                    .contains("bare.jar", "META-INF/services/org.tiltyard.api.TiltSolver"),
            warning -> assertThat(warning).contains("damaged.jar", "cannot be read as a jar"),
            warning -> assertThat(warning).contains("absent.jar", "no such file"));
  }
}
