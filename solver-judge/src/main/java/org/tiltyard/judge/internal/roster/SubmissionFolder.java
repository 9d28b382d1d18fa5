package org.tiltyard.judge.internal.roster;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.runner.internal.submission.SubmittedFiles;

/** Finds the submissions in a folder, and tells their students from the names of the files. */
public final class SubmissionFolder {
  private static final Pattern MOODLE =
      Pattern.compile("(?<name>.+?)_(?<id>\\d+)_assignsubmission_file_?(?<file>.*)");
  private static final Pattern CANVAS =
      Pattern.compile("(?<name>[^_]+)_(?:(?i:late)_)?(?<id>\\d+)_\\d+_(?<file>.+)");

  /** One file or folder, and the name under which it was uploaded, if a download page tells it. */
  private record Part(String id, String name, String upload, Path path) {}

  private SubmissionFolder() {}

  /**
   * Returns the submissions, in the order of their files' names.
   *
   * @param idPattern finds the id in a name, as its first group if it has one
   */
  public static List<Submission> list(
      Path folder, Optional<Pattern> idPattern, Predicate<Path> ignored) throws IOException {
    Map<String, List<Part>> byId = new LinkedHashMap<>();
    try (Stream<Path> entries = Files.list(folder)) {
      entries
          .filter(
              path ->
                  !SubmittedFiles.isClutter(path)
                      && !ignored.test(path)
                      && !path.toString().contains("_assignsubmission_onlinetext"))
          .sorted()
          .map(path -> identify(path, idPattern))
          .forEach(part -> byId.computeIfAbsent(part.id(), id -> new ArrayList<>()).add(part));
    }
    List<Submission> submissions = new ArrayList<>();
    for (List<Part> parts : byId.values()) {
      for (List<Part> together : areOneUpload(parts) ? List.of(parts) : Lists.partition(parts, 1)) {
        submissions.add(
            new Submission(
                together.get(0).id(),
                together.get(0).name(),
                together.stream().map(Part::path).toList()));
      }
    }
    return submissions;
  }

  private static Part identify(Path path, Optional<Pattern> idPattern) {
    // macOS writes an accent as a character of its own.
    String file = Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC);
    Optional<Matcher> own = idPattern.map(pattern -> pattern.matcher(file)).filter(Matcher::find);
    if (own.isPresent()) {
      return new Part(
          Strings.nullToEmpty(own.get().group(Math.min(1, own.get().groupCount()))), "", "", path);
    }
    for (Pattern site : List.of(MOODLE, CANVAS)) {
      Matcher download = site.matcher(file);
      if (download.matches()) {
        return new Part(download.group("id"), download.group("name"), download.group("file"), path);
      }
    }
    String stem = Files.isDirectory(path) ? file : file.replaceFirst("\\.[^.]*$", "");
    return new Part(stem.replaceFirst(" ?\\(\\d+\\)$", ""), "", "", path);
  }

  /** A download page gives each file of an upload its own entry, and numbers a repeated one. */
  private static boolean areOneUpload(List<Part> parts) {
    List<String> uploads =
        parts.stream()
            .map(part -> Ascii.toLowerCase(part.upload()).replaceFirst("-\\d+(?=\\.\\w+$)", ""))
            .toList();
    long kinds =
        uploads.stream()
            .map(upload -> upload.replaceFirst(".*\\.", ""))
            .filter(kind -> kind.matches("java|py"))
            .distinct()
            .count();
    long archives = uploads.stream().filter(upload -> upload.matches(".*\\.(zip|jar)")).count();
    // Canvas gives each file a number of its own. Names that share it only look like Canvas's.
    long numbers =
        parts.stream()
            .map(
                part ->
                    String.valueOf(part.path().getFileName())
                        .replaceFirst("^([^_]+_(?i:late_)?\\d+_\\d+_)(?!assign).*", "$1"))
            .distinct()
            .count();
    return numbers == parts.size()
        && !uploads.contains("")
        && Set.copyOf(uploads).size() == uploads.size()
        && kinds + archives <= 1;
  }
}
