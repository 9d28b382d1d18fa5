package org.tiltyard.io.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The record, kept in an output folder, of the name and hash of each file that Tiltyard wrote
 * there.
 */
final class WrittenFiles {
  private static final String NAME = ".tiltyard-written";
  private static final String HEADER = "format_version 1";

  private final Path folder;
  private final Map<String, String> hashes = new TreeMap<>();

  /**
   * Reads the folder's record. A record that is damaged or of a later version counts as empty, so
   * no file is overwritten.
   */
  WrittenFiles(Path folder) throws IOException {
    this.folder = folder;
    Path file = folder.resolve(NAME);
    List<String> lines =
        Files.isRegularFile(file)
            ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
            : List.of();
    if (!lines.isEmpty() && lines.get(0).equals(HEADER)) {
      for (String line : Iterables.skip(lines, 1)) {
        List<String> parts = Splitter.on(' ').limit(2).splitToList(line);
        hashes.put(Iterables.getLast(parts), parts.get(0));
      }
    }
  }

  /** Returns whether Tiltyard wrote the file and no one has changed it since. */
  boolean isUnchanged(String name) throws IOException {
    Path file = folder.resolve(name);
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        && hashes.containsKey(name)
        && MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString().equals(hashes.get(name));
  }

  void add(String name, byte[] content) {
    hashes.put(name, Hashing.sha256().hashBytes(content).toString());
  }

  /** Returns the names of the files at or under a top-level entry. */
  List<String> under(String entry) {
    return hashes.keySet().stream()
        .filter(name -> (name + "/").startsWith(entry + "/") && !name.contains("../"))
        .toList();
  }

  void remove(String name) {
    hashes.remove(name);
  }

  void save() throws IOException {
    WholeFiles.write(
        folder.resolve(NAME),
        hashes.entrySet().stream()
            .map(file -> file.getValue() + " " + file.getKey() + "\n")
            .collect(joining("", HEADER + "\n", "")));
  }
}
