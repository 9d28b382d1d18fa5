package org.tiltyard.runner.internal.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.io.ByteStreams;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.tiltyard.runner.internal.Fault;

/** Unpacks a submitted zip, inside its folder and within bounds. */
final class Zips {
  private Zips() {}

  static void unpack(Path zip, Path folder) throws IOException, Fault {
    // Names flagged as UTF-8 are read so. Any byte is valid in this fallback.
    try (ZipFile archive = new ZipFile(zip.toFile(), ISO_8859_1)) {
      List<? extends ZipEntry> entries = withoutClutter(archive);
      if (entries.size() > SubmittedFiles.MAX_FILES) {
        throw SubmittedFiles.tooLarge();
      }
      long bytesLeft = SubmittedFiles.MAX_BYTES;
      for (ZipEntry entry : entries) {
        Path target = targetOf(entry, folder);
        if (!entry.isDirectory() && !entry.getName().endsWith("\\")) {
          Files.createDirectories(target.getParent());
          // The size that an entry claims is not to be trusted.
          try (InputStream content = archive.getInputStream(entry)) {
            bytesLeft -=
                Files.copy(
                    ByteStreams.limit(content, bytesLeft + 1),
                    target,
                    StandardCopyOption.REPLACE_EXISTING);
          }
        }
        if (bytesLeft < 0) {
          throw SubmittedFiles.tooLarge();
        }
      }
    } catch (ZipException | EOFException | FileSystemException | IllegalArgumentException e) {
      throw new Fault(
          Fault.Kind.DOES_NOT_BUILD,
          zip.getFileName() + " cannot be unpacked (" + e.getMessage() + "); zip it again");
    }
  }

  private static List<? extends ZipEntry> withoutClutter(ZipFile archive) {
    Function<ZipEntry, String> path = entry -> entry.getName().replace('\\', '/');
    List<String> environments =
        archive.stream()
            .map(path)
            .filter(name -> name.endsWith("/" + SubmittedFiles.VENV_MARK))
            .map(name -> name.replace(SubmittedFiles.VENV_MARK, ""))
            .limit(100)
            .toList();
    return archive.stream()
        .filter(
            entry ->
                Splitter.on('/')
                    .splitToStream(path.apply(entry))
                    .noneMatch(SubmittedFiles::isClutter))
        .filter(entry -> environments.stream().noneMatch(path.apply(entry)::startsWith))
        .toList();
  }

  private static Path targetOf(ZipEntry entry, Path folder) throws Fault {
    Path target = folder.resolve(entry.getName().replace('\\', '/')).normalize();
    if (!target.startsWith(folder)) {
      throw new Fault(
          Fault.Kind.DOES_NOT_BUILD,
          "the zip's entry " + entry.getName() + " leads outside its folder");
    }
    return target;
  }
}
