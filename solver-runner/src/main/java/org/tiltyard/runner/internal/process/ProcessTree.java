package org.tiltyard.runner.internal.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A child and all that it starts. They inherit a mark in their environment, by which they are found
 * on Linux even after their parent has gone. Every tree ends when this process does.
 */
public final class ProcessTree {
  private static final String MARK = "TILTYARD_PROCESS_TREE";
  private static final Set<ProcessTree> LIVING = new HashSet<>();
  private static boolean shuttingDown;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(ProcessTree::endAll));
  }

  final Process child;
  private final String mark;

  private ProcessTree(Process child, String mark) {
    this.child = child;
    this.mark = mark;
  }

  static synchronized ProcessTree start(ProcessBuilder builder) throws IOException {
    stopIfShuttingDown();
    String id = UUID.randomUUID().toString();
    builder.environment().put(MARK, id);
    ProcessTree tree = new ProcessTree(builder.start(), MARK + "=" + id);
    LIVING.add(tree);
    return tree;
  }

  /** After Ctrl-C a child's death is no fault of the solver's, so nothing may be made of it. */
  public static synchronized void stopIfShuttingDown() {
    while (shuttingDown) {
      try {
        ProcessTree.class.wait();
      } catch (InterruptedException e) {
        // The JVM is about to halt, and there is nothing better to do.
      }
    }
  }

  private static synchronized void endAll() {
    shuttingDown = true;
    List.copyOf(LIVING).forEach(ProcessTree::end);
  }

  void end() {
    // One may start another just as it is killed, so look again.
    for (int round = 0; round < 100; round++) {
      List<ProcessHandle> members = members();
      if (members.isEmpty()) {
        break;
      }
      members.forEach(ProcessHandle::destroyForcibly);
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(5));
    }
    synchronized (ProcessTree.class) {
      LIVING.remove(this);
    }
  }

  private List<ProcessHandle> members() {
    Stream<ProcessHandle> marked =
        ProcessHandle.allProcesses().filter(process -> procFile(process, "environ").contains(mark));
    Stream<ProcessHandle> known =
        child.isAlive()
            ? Stream.concat(child.descendants(), Stream.of(child.toHandle()))
            : Stream.empty();
    return Stream.concat(known, marked).toList();
  }

  /** Returns the memory that the child and its descendants hold, or 0 where that is unknown. */
  long residentMegabytes() {
    return Stream.concat(Stream.of(child.toHandle()), child.descendants())
            .flatMap(process -> procFile(process, "status").lines())
            .filter(line -> line.startsWith("RssAnon:"))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
            .sum()
        / 1024;
  }

  private static String procFile(ProcessHandle process, String name) {
    try {
      return Files.readString(Path.of("/proc", String.valueOf(process.pid()), name), ISO_8859_1);
    } catch (IOException goneOrNotOurs) {
      return "";
    }
  }
}
