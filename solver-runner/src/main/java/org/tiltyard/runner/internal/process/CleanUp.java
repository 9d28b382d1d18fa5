package org.tiltyard.runner.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.tiltyard.runner.internal.sandbox.Sandbox;

/**
 * Starts children and makes temporary folders, none of which outlives this process. A shutdown hook
 * removes what is left, and after a {@code kill -9}, which runs no hook, the {@link Reaper} does.
 */
public final class CleanUp {
  /** A child, with the mark that all its processes carry. */
  record Child(Process process, ProcessHandle handle, String id) {}

  private static final Path SETSID = Path.of("/usr/bin/setsid");
  private static final Set<Child> CHILDREN = new HashSet<>();
  private static final Set<Path> FOLDERS = new HashSet<>();
  private static @Nullable Process reaper;
  private static boolean shuttingDown;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(CleanUp::removeAll));
  }

  private CleanUp() {}

  /** Returns the command that starts another JVM like this one. */
  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  static synchronized Child start(ProcessBuilder builder, Sandbox sandbox) throws IOException {
    stopIfShuttingDown();
    startReaper();
    String id = UUID.randomUUID().toString();
    ProcessTree.mark(builder, id);
    // This process may be killed the moment that the child runs.
    tellReaper(Reaper.MARK + " " + id);
    Process process = sandbox.start(builder);
    // A handle that a confined thread made could not read /proc, and never tells the processor
    // time.
    ProcessHandle handle = ProcessHandle.of(process.pid()).orElse(process.toHandle());
    Child child = new Child(process, handle, id);
    CHILDREN.add(child);
    tellReaper(Reaper.TREE + " " + id + " " + process.pid());
    return child;
  }

  static void end(Child child) {
    ProcessTree.end(child.id(), Optional.of(child.handle()));
    synchronized (CleanUp.class) {
      CHILDREN.remove(child);
      tellReaper(Reaper.DONE + " " + child.id());
    }
  }

  public static synchronized Path newFolder() throws IOException {
    stopIfShuttingDown();
    startReaper();
    Path folder = Files.createTempDirectory("tiltyard").toRealPath();
    FOLDERS.add(folder);
    tellReaper(Reaper.FOLDER + " " + folder.toUri());
    return folder;
  }

  public static void delete(Path folder) {
    stopIfShuttingDown();
    String key = folder.toUri().toString();
    Reaper.delete(folder);
    synchronized (CleanUp.class) {
      FOLDERS.remove(folder);
      tellReaper(Reaper.DONE + " " + key);
    }
  }

  /** After Ctrl-C a child's death is no fault of the solver's, so nothing may be made of it. */
  public static synchronized void stopIfShuttingDown() {
    while (shuttingDown) {
      try {
        CleanUp.class.wait();
      } catch (InterruptedException e) {
        // The JVM is about to halt, and there is nothing better to do.
      }
    }
  }

  private static void startReaper() throws IOException {
    // The unit tests make folders but must start no process, so they go without the reaper.
    if (reaper == null && !Boolean.getBoolean("tiltyard.noReaper")) {
      // In a session of its own it survives a signal to our whole process group.
      List<String> command =
          new ArrayList<>(
              File.separatorChar == '/' && Files.isExecutable(SETSID)
                  ? List.of(SETSID.toString())
                  : List.of());
      command.addAll(
          List.of(
              java(),
              "-Xmx32m",
              "-XX:+UseSerialGC",
              "-XX:TieredStopAtLevel=1",
              "-XX:-UsePerfData"));
      command.addAll(List.of("-cp", System.getProperty("java.class.path"), Reaper.class.getName()));
      reaper =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
    }
  }

  private static void tellReaper(String line) {
    if (reaper == null) {
      return;
    }
    try {
      OutputStream pipe = reaper.getOutputStream();
      pipe.write((line + "\n").getBytes(UTF_8));
      pipe.flush();
    } catch (IOException reaperEnded) {
      // The shutdown hook still covers every other way to end.
    }
  }

  private static synchronized void removeAll() {
    shuttingDown = true;
    CHILDREN.forEach(child -> ProcessTree.end(child.id(), Optional.of(child.handle())));
    FOLDERS.forEach(Reaper::delete);
    if (reaper != null) {
      reaper.destroyForcibly().onExit().completeOnTimeout(reaper, 2, TimeUnit.SECONDS).join();
    }
  }
}
