package org.tiltyard.runner.internal.sandbox;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the folders that make up a language's runtime, which a confined process may read. */
public final class Runtimes {
  public static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private static final Path HOME = Path.of(System.getProperty("user.home"));

  /** What any program may need, on Linux or on macOS. */
  private static final String SYSTEM =
      """
      /usr/share /usr/local/share /nix/store /gnu/store /home/linuxbrew/.linuxbrew
      /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu
      /sys/kernel/mm /proc/sys/kernel/cap_last_cap /etc/ssl/openssl.cnf
      /System/Library /System/Volumes/Preboot /Library/Developer /Library/Frameworks /Library/Java
      /Applications/Xcode.app /opt/homebrew /usr/local/Cellar /var/db/dyld /var/db/timezone
      /Library/Preferences/com.apple.dt.Xcode.plist
      """;

  /** The rest of {@code /etc} may hold passwords, which a judge that runs as root could read. */
  private static final String SETTINGS =
      "ld[.-].*|passwd|group|nsswitch.conf|localtime|timezone|os-release|mime.types|crypto-policies"
          + "|(?:java|python|pypy|perl|php|mono|ruby).*|R";

  private static final String PARTS_OF_AN_INSTALLATION =
      "s?bin|lib.*|include|.*-linux-.*|pyvenv.cfg";

  /** The variables that list folders of libraries. */
  static final List<String> LIBRARY_VARIABLES =
      List.of(
          "LD_LIBRARY_PATH",
          "LIBRARY_PATH",
          "CPATH",
          "CPLUS_INCLUDE_PATH",
          "C_INCLUDE_PATH",
          "NODE_PATH",
          "JAVA_HOME",
          "RUSTUP_HOME",
          "GOROOT",
          "DOTNET_ROOT");

  /** A build tool or a script may call these, although the command does not name them. */
  private static final List<String> COMMON_TOOLS =
      List.of("cc", "c++", "gcc", "g++", "java", "python3");

  private static final Supplier<List<Path>> OF_SYSTEM = Suppliers.memoize(Runtimes::findSystem);

  private Runtimes() {}

  static List<Path> ofSystem() {
    return OF_SYSTEM.get();
  }

  private static List<Path> findSystem() {
    return Streams.concat(
            Stream.of("/", "/usr", "/usr/local")
                .flatMap(prefix -> entries(Path.of(prefix), PARTS_OF_AN_INSTALLATION)),
            entries(Path.of("/etc"), SETTINGS),
            // The JDK starts every process through a small program of its own.
            ofJava().stream(),
            Pattern.compile("\\s+").splitAsStream(SYSTEM).map(Path::of),
            Stream.of(".local/lib", ".rustup").map(HOME::resolve),
            LIBRARY_VARIABLES.stream()
                .flatMap(Runtimes::listedIn)
                .map(Path::of)
                .filter(Path::isAbsolute)
                .flatMap(Runtimes::installationAt))
        .toList();
  }

  /** Returns this JDK. One in {@code lib/jvm}, as conda's is, uses the libraries in that lib. */
  private static List<Path> ofJava() {
    Path home = Path.of(System.getProperty("java.home"));
    return home.endsWith("lib/jvm") ? List.of(requireNonNull(home.getParent())) : List.of(home);
  }

  /** Takes a program's name or path. A link's target counts too, as a venv's Python needs. */
  public static List<Path> ofProgram(String program) {
    List<Path> found = new ArrayList<>();
    for (File file :
        program.contains(File.separator) ? List.of(new File(program)) : onPath(program)) {
      try {
        for (Path path : List.of(file.toPath().toAbsolutePath(), file.toPath().toRealPath())) {
          Path folder = requireNonNull(path.getParent());
          found.add(path);
          if (folder.endsWith("bin") || folder.endsWith("shims")) {
            installationAt(requireNonNull(folder.getParent())).forEach(found::add);
          }
        }
      } catch (IOException absent) {
        // Starting the program fails, with a better message than this could give.
      }
    }
    return found;
  }

  /** Returns the programs that an instructor's shell command names, and its absolute paths. */
  public static List<Path> ofCommand(String command) {
    List<Path> found = new ArrayList<>();
    COMMON_TOOLS.forEach(tool -> found.addAll(ofProgram(tool)));
    for (String word :
        Splitter.onPattern("[\\s;&|()<>='\":]+(?:-[IL])?").omitEmptyStrings().split(command)) {
      if (word.matches("[\\w.+-]+")) {
        found.addAll(ofProgram(word));
      } else if (word.matches("/.+") && !IS_WINDOWS) {
        Path path = Path.of(word.replaceFirst("/[^/]*\\*.*", ""));
        found.addAll(Files.isDirectory(path) ? installationAt(path).toList() : ofProgram(word));
      }
    }
    return found;
  }

  /** A folder that also holds people's own files gives only the parts that programs live in. */
  public static Stream<Path> installationAt(Path prefix) {
    boolean isShared =
        HOME.startsWith(prefix)
            || Path.of("").toAbsolutePath().startsWith(prefix)
            || Stream.of("usr", "local", ".local", ".cargo", "tmp").anyMatch(prefix::endsWith);
    return isShared ? entries(prefix, PARTS_OF_AN_INSTALLATION) : Stream.of(prefix);
  }

  /** Returns where the {@code PATH} has a program of that name. */
  public static List<File> onPath(String name) {
    return listedIn("PATH")
        .flatMap(
            folder ->
                (IS_WINDOWS ? Stream.of("", ".exe", ".cmd", ".bat") : Stream.of(""))
                    .map(ending -> new File(folder, name + ending)))
        .filter(file -> file.isFile() && file.canExecute())
        .toList();
  }

  private static Stream<String> listedIn(String variable) {
    return Splitter.on(File.pathSeparatorChar)
        .omitEmptyStrings()
        .splitToStream(Strings.nullToEmpty(System.getenv(variable)));
  }

  private static Stream<Path> entries(Path folder, String namePattern) {
    String[] names = folder.toFile().list((parent, name) -> name.matches(namePattern));
    return names == null ? Stream.empty() : Stream.of(names).map(folder::resolve);
  }
}
