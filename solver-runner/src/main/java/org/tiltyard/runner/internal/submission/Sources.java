package org.tiltyard.runner.internal.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.tiltyard.api.internal.PathContents;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.language.Language;

/**
 * A copy of a submission as its author had it: unzipped, without clutter, and under the names that
 * the files had before a download changed them.
 *
 * @param folder the deepest one that holds all the files
 */
public record Sources(Path folder, List<Path> files) {
  private static final int MAX_ZIP_DEPTH = 2;
  private static final int MAX_SEARCHED_BYTES = 1 << 20;

  /**
   * Takes files, folders and zips that together are one submission, and an empty folder to copy to.
   */
  static Sources collect(List<Path> parts, Path scratch) throws IOException, Fault {
    Sources sources = copy(parts, scratch.resolve("files"));
    for (int depth = 0;
        depth < MAX_ZIP_DEPTH && !sources.hasCode() && sources.archives().size() == 1;
        depth++) {
      Path unpacked = Files.createDirectory(scratch.resolve("zip" + depth));
      Archives.unpack(sources.archives().get(0), unpacked);
      sources = copy(List.of(unpacked), scratch.resolve("files" + depth));
    }
    return sources.hasCode() ? sources : sources.withoutTextEndings();
  }

  private List<Path> archives() {
    return files.stream().filter(file -> new PathContents(file).isArchive()).toList();
  }

  /** Beside real sources such a file is a backup, so this is only for a submission with none. */
  private Sources withoutTextEndings() throws IOException {
    List<Path> renamed = new ArrayList<>();
    for (Path file : files) {
      Path source = file.resolveSibling(MoreFiles.getNameWithoutExtension(file));
      boolean isRenamed = new PathContents(file).isSourceSavedAsText() && !Files.exists(source);
      renamed.add(isRenamed ? Files.move(file, source) : file);
    }
    return new Sources(folder, renamed);
  }

  private boolean hasCode() {
    return files.stream().anyMatch(file -> Language.of(file).isPresent()) || jars().size() == 1;
  }

  List<Path> jars() {
    return files.stream()
        .filter(file -> Ascii.toLowerCase(file.toString()).endsWith(".jar"))
        .toList();
  }

  private static Sources copy(List<Path> parts, Path target) throws IOException, Fault {
    Map<Path, Path> places = new LinkedHashMap<>();
    for (Path part : parts) {
      for (Path file : SubmittedFiles.under(part)) {
        places.put(
            file,
            Files.isDirectory(part)
                ? target.resolve(part.toRealPath().relativize(file))
                : target.resolve(part.getFileName()));
      }
    }
    Set<Path> taken = new HashSet<>(places.values());
    List<Path> copies = new ArrayList<>();
    Files.createDirectory(target);
    // The shorter name of two twins goes first, so that it is the one that stays.
    for (Path file :
        places.keySet().stream()
            .sorted(Comparator.comparingInt(each -> each.toString().length()))
            .toList()) {
      Path place = requireNonNull(places.get(file));
      Path original =
          place.resolveSibling(
              originalName(String.valueOf(place.getFileName()), file, places.keySet()));
      if (Files.isRegularFile(original) && Files.mismatch(original, file) < 0) {
        continue;
      }
      Path copy = taken.add(original) ? original : place;
      Files.createDirectories(copy.getParent());
      copies.add(Files.write(copy, Files.readAllBytes(file)));
      if (Files.isExecutable(file) && !copy.toFile().setExecutable(true)) {
        throw new IOException("cannot make " + copy + " executable");
      }
    }
    Collections.sort(copies);
    return new Sources(commonFolder(copies).orElse(target), copies);
  }

  /** A name that another file refers to is surely the right one. */
  private static String originalName(String name, Path file, Set<Path> all) throws IOException {
    List<String> uploaded =
        DownloadName.readings(name).stream()
            .map(DownloadName::file)
            .filter(upload -> !upload.isEmpty())
            .toList();
    if (all.size() == 1 && uploaded.isEmpty()) {
      return name;
    }
    Set<String> names = new LinkedHashSet<>(List.of(name));
    names.addAll(uploaded);
    names.addAll(names.stream().map(DownloadName::withoutCopyMark).toList());
    for (String candidate : names.size() > 1 ? names : Set.<String>of()) {
      Pattern mention =
          Pattern.compile(
              "(?<![\\w-])" + Pattern.quote(candidate.replaceFirst("\\.\\w+$", "")) + "(?![\\w-])");
      for (Path other : all) {
        if (!other.equals(file)
            && Files.size(other) < MAX_SEARCHED_BYTES
            && mention.matcher(Files.readString(other, ISO_8859_1)).find()) {
          return candidate;
        }
      }
    }
    return DownloadName.withoutCopyMark(uploaded.isEmpty() ? name : uploaded.get(0));
  }

  private static Optional<Path> commonFolder(List<Path> files) {
    return files.stream()
        .map(file -> requireNonNull(file.getParent()))
        .reduce(
            (common, other) -> {
              while (!other.startsWith(common)) {
                common = requireNonNull(common.getParent());
              }
              return common;
            });
  }
}
