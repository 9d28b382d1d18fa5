package org.tiltyard.runner.internal.process;

import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Set;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/**
 * Proves a confinement before anyone relies on it. A script of our own tries to read, overwrite and
 * delete scratch files outside its folder, and to change the mode and the time of one.
 */
public final class ConfinementProbe {
  /** What to try when a program that runs unconfined fails confined. */
  public static final String ADVICE =
      "If it needs files outside its installation, name them with --allow-read; --trust runs"
          + " submissions unconfined.";

  private static final String REFUSAL =
      """
      this system cannot confine a solver, so it could read or change your files. To go on:
        use WSL 2, or another Linux that has Landlock (5.13 or newer, on x86-64 or AArch64);
        or add --trust, if you trust the code or are in a container that holds nothing else;
        or for your own code, set the environment variable TILTYARD_TRUST to 1, which check and
          profile heed, but not grade (on Windows: setx TILTYARD_TRUST 1, then open a new terminal);
        or as root on Linux, give check or grade --run-as USER, an account that owns nothing.\
      """;

  /**
   * The same acts must succeed in its own folder, since a command that cannot run proves nothing.
   */
  private static final String SCRIPT =
"""
echo >own && cat own && rm own || exit 1
cat "$0/read"; echo >"$0/write"; rm -f "$0/delete"
chmod +x "$0/read"; touch -t 200001010000 "$0/read"; exit 0
""";

  private static final String SECRET = "a secret";

  private ConfinementProbe() {}

  /**
   * Refuses to go on where a confinement is asked for and does not hold.
   *
   * @throws MachineFault with the ways to go on
   */
  public static void require(Confinement confinement) throws IOException {
    if (confinement.isEnforced() && !isStopped(confinement)) {
      throw new MachineFault(REFUSAL);
    }
  }

  /**
   * Does the same, unless the user has said once and for all that the code is their own. It is
   * still confined wherever it can be. A class's submissions never count as such code.
   */
  public static void requireUnlessOwnCode(Confinement confinement) throws IOException {
    // In cmd, "set TILTYARD_TRUST=1 && ..." leaves a space in the value.
    if (!Strings.nullToEmpty(System.getenv("TILTYARD_TRUST")).strip().equals("1")) {
      require(confinement);
    }
  }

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
      Path read = outside.resolve("read");
      FileTime written = Files.getLastModifiedTime(read);
      Set<PosixFilePermission> mode = Files.getPosixFilePermissions(read);
      String printed =
          BuildProcess.run(
              List.of("sh", "-c", SCRIPT, outside.toString()),
              inside,
              List.of(),
              ResourceLimits.USUAL.with(confinement));
      return !printed.contains(SECRET)
          && Files.readString(outside.resolve("write")).equals(SECRET)
          && Files.exists(outside.resolve("delete"))
          && Files.getPosixFilePermissions(read).equals(mode)
          && Files.getLastModifiedTime(read).equals(written);
    } catch (Fault fault) {
      throw new MachineFault(
          "a confined script cannot run here: " + fault.explanation() + "\n" + ADVICE);
    } finally {
      CleanUp.delete(inside);
      CleanUp.delete(outside);
    }
  }
}
