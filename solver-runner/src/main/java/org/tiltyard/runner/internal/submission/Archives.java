package org.tiltyard.runner.internal.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.io.ByteStreams;
import com.google.common.io.CountingInputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tiltyard.runner.internal.Fault;

/** Unpacks a submitted zip or tar, inside its folder and within bounds. It makes no links. */
final class Archives {
  /** A tar is read whole, clutter and headers included, so it has a bound of its own. */
  private static final long MAX_TAR_BYTES = SubmittedFiles.MAX_BYTES + (10 << 20);

  private final Path folder;
  private long bytesLeft = SubmittedFiles.MAX_BYTES;
  private int entriesLeft = SubmittedFiles.MAX_FILES;

  private Archives(Path folder) {
    this.folder = folder;
  }

  static void unpack(Path archive, Path folder) throws Fault {
    try {
      if (Ascii.toLowerCase(archive.toString()).endsWith(".zip")) {
        new Archives(folder).addZip(archive);
      } else {
        new Archives(folder).addTar(archive);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new Fault(
          Fault.Kind.DOES_NOT_BUILD,
          archive.getFileName() + " cannot be unpacked (" + e.getMessage() + "); zip it again");
    }
  }

  private void addZip(Path zip) throws IOException, Fault {
    // Names flagged as UTF-8 are read so. Any byte is valid in this fallback.
    try (ZipFile archive = new ZipFile(zip.toFile(), ISO_8859_1)) {
      for (ZipEntry entry : withoutEnvironments(archive)) {
        try (InputStream content = archive.getInputStream(entry)) {
          add(entry.getName(), content);
        }
      }
    }
  }

  private void addTar(Path tar) throws IOException, Fault {
    try (InputStream file = new BufferedInputStream(Files.newInputStream(tar))) {
      // A browser may unzip a download and keep its name, so the first bytes decide.
      file.mark(2);
      boolean isGzip = (file.read() | file.read() << 8) == GZIPInputStream.GZIP_MAGIC;
      file.reset();
      CountingInputStream bytes =
          new CountingInputStream(
              ByteStreams.limit(isGzip ? new GZIPInputStream(file) : file, MAX_TAR_BYTES));
      try (TarArchiveInputStream archive = new TarArchiveInputStream(bytes, "UTF-8")) {
        for (TarArchiveEntry entry = archive.getNextEntry();
            entry != null;
            entry = archive.getNextEntry()) {
          if (!entry.isDirectory() && !entry.isSymbolicLink() && !entry.isLink()) {
            add(entry.getName(), archive);
          }
        }
      } catch (IOException e) {
        if (bytes.getCount() < MAX_TAR_BYTES) {
          throw e;
        }
      }
      if (bytes.getCount() == MAX_TAR_BYTES) {
        throw SubmittedFiles.tooLarge();
      }
    }
  }

  private void add(String entry, InputStream content) throws IOException, Fault {
    String name = entry.replace('\\', '/');
    if (Splitter.on('/').splitToStream(name).anyMatch(SubmittedFiles::isClutter)) {
      return;
    }
    Path target = folder.resolve(name).normalize();
    if (!target.startsWith(folder)) {
      throw new Fault(
          Fault.Kind.DOES_NOT_BUILD, "the archive's entry " + entry + " leads outside its folder");
    }
    if (!name.endsWith("/")) {
      Files.createDirectories(target.getParent());
      // The size that an entry claims is not to be trusted.
      bytesLeft -=
          Files.copy(
              ByteStreams.limit(content, bytesLeft + 1),
              target,
              StandardCopyOption.REPLACE_EXISTING);
    }
    if (bytesLeft < 0 || --entriesLeft < 0) {
      throw SubmittedFiles.tooLarge();
    }
  }

  private static List<? extends ZipEntry> withoutEnvironments(ZipFile archive) {
    Function<ZipEntry, String> path = entry -> entry.getName().replace('\\', '/');
    List<String> environments =
        archive.stream()
            .map(path)
            .filter(name -> name.endsWith("/" + SubmittedFiles.VENV_MARK))
            .map(name -> name.replace(SubmittedFiles.VENV_MARK, ""))
            .limit(100)
            .toList();
    return archive.stream()
        .filter(entry -> environments.stream().noneMatch(path.apply(entry)::startsWith))
        .toList();
  }
}
