package org.tiltyard.runner.internal.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.tiltyard.api.Solver;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.language.ClassPaths;
import org.tiltyard.runner.internal.language.Neighbours;

/**
 * The user's cache of Java plug-ins that are one source file and its neighbours, each as a jar.
 * Only {@code --plugins} uses it, whose code runs with the user's rights anyway. A confined
 * submission cannot write there, and no judge reads from there.
 *
 * <p>It holds the last 50 files, keyed by content and JDK, in a folder that only the user can use.
 */
record CompiledSolvers(Path folder) {
  static final int MAX_JARS = 50;
  private static final long MAX_SOURCE_BYTES = 1 << 20;
  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rwx------");

  static CompiledSolvers ofUser() {
    String cache = Strings.nullToEmpty(System.getenv("XDG_CACHE_HOME"));
    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    return new CompiledSolvers(
        (cache.isEmpty() ? Path.of(home, ".cache") : Path.of(cache)).resolve("tiltyard/solvers"));
  }

  /** Returns where that source's jar is or would be, or none if it is not to be cached. */
  Optional<Path> jarOf(Path source) throws IOException, Fault {
    if (!source.toString().endsWith(".java")
        || !Files.isRegularFile(source)
        || Files.size(source) > MAX_SOURCE_BYTES
        || !isPrivate()) {
      return Optional.empty();
    }
    // The classes also depend on the API that they were compiled against.
    Path api = ClassPaths.of(Solver.class);
    Hasher hasher = Hashing.farmHashFingerprint64().newHasher();
    for (Path file : Neighbours.of(source).files()) {
      hasher.putBytes(Files.readAllBytes(file));
    }
    String key =
        hasher
            .putString(
                source.getFileName() + "\0" + Runtime.version() + api + api.toFile().lastModified(),
                UTF_8)
            .hash()
            .toString();
    return Optional.of(folder.resolve(key + ".jar"));
  }

  /** A folder that cannot be made, or that others could write in, is not used. */
  private boolean isPrivate() {
    try {
      if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        return Files.isWritable(Files.createDirectories(folder));
      }
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(PRIVATE));
      }
      return Files.getPosixFilePermissions(folder).equals(PRIVATE)
          && Files.getOwner(folder).getName().equals(System.getProperty("user.name"));
    } catch (IOException e) {
      return false;
    }
  }

  /** Returns whether the jar is there, and marks it as the last to be dropped. */
  static boolean use(Path jar) {
    return jar.toFile().setLastModified(System.currentTimeMillis());
  }

  void store(Path classes, Path jar) {
    try (Stream<Path> files = Files.walk(classes)) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          zip.putNextEntry(new ZipEntry(classes.relativize(file).toString().replace('\\', '/')));
          Files.copy(file, zip);
        }
      }
      WholeFiles.write(jar, bytes::writeTo);
      for (Path old :
          MoreFiles.listFiles(folder).stream()
              .sorted(Comparator.comparingLong(each -> -each.toFile().lastModified()))
              .skip(MAX_JARS)
              .toList()) {
        Files.deleteIfExists(old);
      }
    } catch (IOException full) {
      // The source is only compiled again the next time.
    }
  }
}
