package org.tiltyard.runner.internal.sandbox;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.MachineFault;

/**
 * Starts a process under a {@link Confinement}, by whatever means this system has. Where it has
 * none the process starts all the same, so a caller first proves the confinement with a probe.
 *
 * @param readable the submission's own files, and its language's runtime
 * @param writable the folders that it may write in, of which the first is for temporary files
 */
public record Sandbox(Confinement confinement, List<Path> readable, List<Path> writable) {
  /** Any other variable of ours may hold a password or a token. */
  private static final Pattern HARMLESS_VARIABLE =
      Pattern.compile(
          "PATH|HOME|USER|LOGNAME|LANG|LC_.*|TZ|CC|CXX|(?:C|CXX|CPP|LD)FLAGS|SDKROOT|DEVELOPER_DIR"
              + "|PYTHON[A-Z]+|PYENV_(?:ROOT|VERSION)|VIRTUAL_ENV|CONDA_(?:PREFIX|BUILD_SYSROOT)|TILTYARD_PROCESS_TREE|"
              + String.join("|", Runtimes.LIBRARY_VARIABLES));

  /** This program confines a process on macOS. */
  private static final Path SANDBOX_EXEC = Path.of("/usr/bin/sandbox-exec");

  /** A later rule overrides an earlier one. Every program reads the root folder as it starts. */
  private static final String SANDBOX_EXEC_RULES =
      """
      (version 1)
      (allow default)
      (deny file-read-data file-write* network* signal appleevent-send)
      (allow signal (target same-sandbox))
      (allow file-read-data (literal "/"))
      (allow file-read-data file-write-data (subpath "/dev/fd"))
      """;

  private static final Supplier<Optional<Landlock>> LANDLOCK =
      Suppliers.memoize(
          () -> System.getProperty("os.name").equals("Linux") ? Landlock.load() : Optional.empty());

  /** No other process may be started meanwhile. */
  public Process start(ProcessBuilder builder) throws IOException {
    builder.command().addAll(0, accountPrefix(confinement));
    for (Path folder : writable) {
      handOver(folder, confinement);
    }
    if (Runtimes.IS_WINDOWS || !confinement.isEnforced()) {
      return builder.start();
    }
    limitEnvironment(builder.environment());
    if (LANDLOCK.get().isPresent()) {
      return LANDLOCK.get().get().start(builder, access());
    }
    if (Files.isExecutable(SANDBOX_EXEC)) {
      builder.command().addAll(0, sandboxExecPrefix(access()));
    }
    return builder.start();
  }

  /** Makes a finished build's files executable, since its linker may have had no one to ask. */
  public static void finishBuild(Path folder, Confinement confinement) throws IOException {
    if (confinement.isEnforced() && LANDLOCK.get().isPresent()) {
      LANDLOCK.get().get().executableFilesIn(List.of(folder.toRealPath())).markAll();
    }
  }

  /** Throws if what a failed build printed shows that this kernel's Landlock was the cause. */
  public static void requireNotToBlame(String printed, Confinement confinement)
      throws MachineFault {
    if (confinement.isEnforced()
        && LANDLOCK.get().filter(landlock -> landlock.refusedAMoveIn(printed)).isPresent()) {
      throw new MachineFault(
          "a build could not move a file between its folders, which Linux before 5.19 forbids a"
              + " confined process; use a newer Linux, or add --trust if you trust the code:\n"
              + printed.strip());
    }
  }

  private void limitEnvironment(Map<String, String> variables) {
    variables.keySet().removeIf(HARMLESS_VARIABLE.asMatchPredicate().negate());
    variables.put("TMPDIR", writable.get(0).toString());
    variables.put("XDG_CACHE_HOME", writable.get(0).toString());
    variables.put("CCACHE_DISABLE", "1");
    // The judge recognises a denied access by the system's English words for it.
    variables.put("LANGUAGE", "C");
  }

  private Access access() throws IOException {
    return Access.of(
        ImmutableList.copyOf(
            Iterables.concat(Runtimes.ofSystem(), readable, confinement.allowed())),
        ImmutableList.<Path>builder()
            .addAll(writable)
            .add(Path.of("/dev/null"), Path.of("/dev/zero"))
            .build(),
        // The temporary folder holds the classmates' work while it is judged.
        Lists.asList(
            Path.of(System.getProperty("java.io.tmpdir")),
            confinement.secrets().toArray(Path[]::new)));
  }

  /**
   * Returns the words that run a command under the confinement's account, if it has one. With
   * {@code env} it is that account, and not root, which searches the PATH.
   */
  private static List<String> accountPrefix(Confinement confinement) {
    return confinement
        .user()
        .map(
            user ->
                List.of(
                    "setpriv",
                    "--reuid",
                    user,
                    "--regid",
                    "65534",
                    "--clear-groups",
                    "--no-new-privs",
                    "env"))
        .orElse(List.of());
  }

  /** Returns the words to put before a command. Paths go as parameters, which need no quoting. */
  private static List<String> sandboxExecPrefix(Access access) {
    List<String> words = Lists.newArrayList(SANDBOX_EXEC.toString());
    StringBuilder rules = new StringBuilder(SANDBOX_EXEC_RULES);
    for (Path path : Iterables.concat(access.readable(), access.writable())) {
      String parameter = "PATH" + words.size();
      String rights =
          access.writable().contains(path) ? "file-read-data file-write*" : "file-read-data";
      words.addAll(List.of("-D", parameter + "=" + path));
      rules.append("(allow " + rights + " (subpath (param \"" + parameter + "\")))\n");
    }
    words.addAll(List.of("-p", rules.toString()));
    return words;
  }

  /** Gives a folder and all in it to the confinement's account, if it has one. */
  public static void handOver(Path folder, Confinement confinement) throws IOException {
    if (confinement.user().isPresent()) {
      UserPrincipal user =
          folder
              .getFileSystem()
              .getUserPrincipalLookupService()
              .lookupPrincipalByName(confinement.user().get());
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.toList()) {
          Files.getFileAttributeView(path, FileOwnerAttributeView.class, LinkOption.NOFOLLOW_LINKS)
              .setOwner(user);
        }
      }
    }
  }
}
