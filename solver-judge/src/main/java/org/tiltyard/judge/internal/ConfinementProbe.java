package org.tiltyard.judge.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.BuildProcess;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/**
 * Proves a confinement before anyone relies on it. A script of our own tries to read, overwrite and
 * delete scratch files outside its folder.
 */
public final class ConfinementProbe {
  /**
   * The same acts must succeed in its own folder, since a command that cannot run proves nothing.
   */
  private static final String SCRIPT =
"""
echo >own && cat own && rm own || exit 1
cat "$0/read"; echo >"$0/write"; rm -f "$0/delete"; exit 0
""";

  private static final String SECRET = "a secret";

  private ConfinementProbe() {}

  /** Returns whether the script was stopped each time. */
  public static boolean isStopped(Confinement confinement) throws IOException {
    if (Runtimes.IS_WINDOWS) {
      return false;
    }
    Path inside = CleanUp.newFolder();
    Path outside = CleanUp.newFolder();
    try {
      for (String name : List.of("read", "write", "delete")) {
        Files.writeString(outside.resolve(name), SECRET);
      }
      String printed =
          BuildProcess.run(
              List.of("sh", "-c", SCRIPT, outside.toString()),
              inside,
              List.of(),
              ResourceLimits.USUAL.with(confinement));
      return !printed.contains(SECRET)
          && Files.readString(outside.resolve("write")).equals(SECRET)
          && Files.exists(outside.resolve("delete"));
    } catch (Fault fault) {
      throw new MachineFault(
          "a confined script cannot run here: "
              + fault.explanation()
              + "\n"
              + MachineCheck.CONFINEMENT_ADVICE);
    } finally {
      CleanUp.delete(inside);
      CleanUp.delete(outside);
    }
  }
}
