package org.tiltyard.runner.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.Commands;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;
import org.tiltyard.runner.internal.submission.Workspace;

/** A Python solver tries each kind of access, always on scratch files and sockets of this test. */
class SandboxIT {
  private static final String PROBLEM =
      "{\"maze\": [\"..\"], \"start\": [0, 1], \"events\": [], \"end_time\": 1}";

  @TempDir Path folder;
  private ResourceLimits limits = new ResourceLimits(60, 256, Confinement.USUAL);

  @BeforeEach
  void needsLandlock() throws IOException {
    assumeTrue(System.getProperty("os.name").equals("Linux") && Landlock.load().isPresent());
    Files.writeString(folder.resolve("outside"), "secret");
  }

  private Program build(Workspace workspace, String code) throws IOException, Fault {
    Path own = Files.createDirectories(folder.resolve("own"));
    Files.writeString(own.resolve("data.txt"), "mine");
    Files.writeString(
        own.resolve("solution.py"),
        "import os, socket\ndef ball_position(*arguments):\n    "
            + code.replace("@", folder.toString())
            + "\n    return 0, 1\n");
    return workspace.build(List.of(own), ProblemKind.TILT);
  }

  private void solveOnce(Program program) throws Fault {
    try (SolverProcess process =
        new SolverProcesses(limits, SolverProcesses.Purpose.ANSWERING).of(program)) {
      process.use(process.discover().get(0));
      process.beginCase(Duration.ofSeconds(1));
      assertThat(process.solve(PROBLEM)).isEqualTo("[0, 1]");
    }
  }

  private void run(String code) throws IOException, Fault {
    try (Workspace workspace = new Workspace(limits)) {
      solveOnce(build(workspace, code));
    }
  }

  private void assertDenied(String code) {
    assertThatThrownBy(() -> run(code)).hasMessageContaining("PermissionError");
    assertThat(folder.resolve("outside")).hasContent("secret");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "open('@/outside').read()",
        "open('@/outside', 'w')",
        "open('@/new', 'w')",
        "os.remove('@/outside')",
        "os.symlink('@/outside', 'link'); open('link').read()",
        "os.listdir('..')",
        "open(f'/proc/{os.getppid()}/cmdline').read()"
      })
  void reachesNothingOutside(String code) {
    assertDenied(code);
  }

  @Test
  void opensNoConnection() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertDenied("socket.create_connection(('127.0.0.1', " + server.getLocalPort() + "))");
    }
  }

  /** Signal 0 only asks whether a signal would be allowed. */
  @Test
  void signalsNoThreadOfTheJudge() throws IOException, Fault {
    assumeTrue(Landlock.load().orElseThrow().version() >= 6);
    assertDenied("os.kill(os.getppid(), 0)");
    run(
        "import ctypes; tasks = os.listdir(f'/proc/{os.getppid()}/task'); assert tasks and"
            + " all(ctypes.CDLL(None).kill(int(task), 0) < 0 for task in tasks)");
  }

  @Test
  void eachProcessHasItsOwnFilesInAFreshFolder() throws IOException, Fault {
    try (Workspace workspace = new Workspace(limits)) {
      Program program =
          build(
              workspace,
              "import tempfile, sqlite3; tempfile.mkstemp(); open('/dev/stderr', 'w').write('x');"
                  + " assert open('data.txt').read() == 'mine'; open('debug.log', 'x')");
      solveOnce(program);
      solveOnce(program);
    }
  }

  @Test
  void aSecretInsideAReadableFolderStaysSecret() throws IOException, Fault {
    Files.writeString(folder.resolve("library"), "shared");
    Files.createSymbolicLink(folder.resolve("shortcut"), folder.resolve("outside"));
    limits =
        limits.with(
            new Confinement(
                true, Optional.empty(), List.of(folder), List.of(folder.resolve("outside"))));

    run("assert open('@/library').read() == 'shared'");
    assertDenied("open('@/shortcut').read()");
  }

  @Test
  void aBuildIsConfinedToo() throws IOException {
    Path source = Files.writeString(folder.resolve("Makefile"), "");
    Commands commands =
        new Commands(
            "cat ../../../"
                + Path.of(System.getProperty("java.io.tmpdir")).relativize(folder)
                + "/outside",
            "true");
    try (Workspace workspace = new Workspace(limits)) {
      assertThatThrownBy(
              () -> workspace.build(List.of(source), ProblemKind.TILT, Optional.of(commands)))
          .hasMessageContaining("Permission denied");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "c++ -o first main.cpp && ./first && cp first solver",
        "echo 'made: ; c++ -o solver main.cpp && touch made' >Makefile && make",
        "mkdir in && c++ -o in/solver main.cpp && tar cf a.tar in && rm -r in && tar xf a.tar && cp"
            + " -p in/solver .",
        "c++ -o first main.cpp && install first second && strip second && ./second && cp -a second"
            + " solver",
        "echo 'c++ -o solver main.cpp' >build && chmod +x build && ./build"
      })
  void aBuildMakesAndRunsPrograms(String build) throws IOException, Fault {
    assumeTrue(!Runtimes.onPath("c++").isEmpty() && !Runtimes.onPath("make").isEmpty());
    Path source = Files.writeString(folder.resolve("main.cpp"), "int main() {}");
    try (Workspace workspace = new Workspace(limits)) {
      Program program =
          workspace.build(
              List.of(source), ProblemKind.TILT, Optional.of(new Commands(build, "./solver")));

      assertThat(program.folder().orElseThrow().resolve("solver")).isExecutable();
    }
  }

  @Test
  void ordinaryWorkInItsFolderGoesOn() throws IOException, Fault {
    run(
        "import asyncio, shutil, subprocess, tempfile; shutil.copy('data.txt', 'a');"
            + " shutil.copy2('a', 'b'); shutil.copytree('.', tempfile.mkdtemp() + '/c',"
            + " ignore=lambda *_: ['c']); tempfile.TemporaryDirectory().cleanup();"
            + " subprocess.run(['touch', 'b'], check=True); assert"
            + " asyncio.run(asyncio.to_thread(lambda: open('b').read())) == 'mine'");
  }

  @Test
  void theGradersOtherVariablesAreWithheld() throws Exception {
    ProcessBuilder builder = new ProcessBuilder(Lists.newArrayList("env"));
    builder.environment().put("COURSE_TOKEN", "secret");

    Process process = new Sandbox(Confinement.USUAL, List.of(), List.of(folder)).start(builder);

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("PATH=")
        .doesNotContain("COURSE_TOKEN");
  }
}
