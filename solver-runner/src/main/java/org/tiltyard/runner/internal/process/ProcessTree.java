package org.tiltyard.runner.internal.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A child and all that it starts. They inherit a mark in their environment, by which they are found
 * on Linux even after their parent has gone.
 */
final class ProcessTree {
  private static final String MARK = "TILTYARD_PROCESS_TREE";

  private final ProcessHandle root;

  /** The most that each process was seen to have used, so that one that ends still counts. */
  private final Map<ProcessHandle, Duration> processorTimes = new HashMap<>();

  private List<ProcessHandle> living;

  ProcessTree(ProcessHandle root) {
    this.root = root;
    living = List.of(root);
  }

  static void mark(ProcessBuilder builder, String id) {
    builder.environment().put(MARK, id);
  }

  /** Looks for the processes anew, which is slow, and returns them. */
  @CanIgnoreReturnValue
  List<ProcessHandle> refresh() {
    living = Stream.concat(Stream.of(root), root.descendants()).toList();
    return living;
  }

  /** Returns none where the system does not tell it. */
  Optional<Duration> processorTime() {
    for (ProcessHandle process : living) {
      ProcessorClock.timeOf(process)
          .ifPresent(time -> processorTimes.merge(process, time, Comparators::max));
    }
    return processorTimes.values().stream().reduce(Duration::plus);
  }

  /** Returns the memory that the processes hold, or 0 where that is unknown. */
  long residentMegabytes() {
    return living.stream()
            .flatMap(process -> procFile(process, "status").lines())
            .filter(line -> line.startsWith("RssAnon:"))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
            .sum()
        / 1024;
  }

  /** Ends the processes with that mark and, if the root is known, all those under it. */
  static void end(String id, Optional<ProcessHandle> root) {
    // One may start another just as it is killed, so look again.
    for (int round = 0; round < 400; round++) {
      List<ProcessHandle> members = members(id, root);
      if (members.isEmpty()) {
        break;
      }
      members.forEach(ProcessHandle::destroyForcibly);
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(5));
    }
  }

  private static List<ProcessHandle> members(String id, Optional<ProcessHandle> root) {
    // A process that has ended stays listed until its parent asks for its status.
    Stream<ProcessHandle> known =
        root.stream()
            .filter(
                process -> process.isAlive() && !procFile(process, "status").contains("(zombie)"))
            .flatMap(process -> Stream.concat(process.descendants(), Stream.of(process)));
    Stream<ProcessHandle> marked =
        ProcessHandle.allProcesses()
            .filter(process -> procFile(process, "environ").contains(MARK + "=" + id));
    return Stream.concat(known, marked).toList();
  }

  private static String procFile(ProcessHandle process, String name) {
    try {
      return Files.readString(Path.of("/proc", String.valueOf(process.pid()), name), ISO_8859_1);
    } catch (IOException goneOrNotOurs) {
      return "";
    }
  }
}
