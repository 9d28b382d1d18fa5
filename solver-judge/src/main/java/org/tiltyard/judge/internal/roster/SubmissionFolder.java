package org.tiltyard.judge.internal.roster;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.submission.DownloadName;

/** Finds the submissions in a folder, and tells their students from the names of the files. */
public final class SubmissionFolder {
  /**
   * One file or folder, and the best ways to read its name, of which there is nearly always one.
   */
  private record Part(List<DownloadName> readings, Path path) {
    DownloadName name() {
      return readings.get(0);
    }
  }

  private SubmissionFolder() {}

  /**
   * Returns the submissions that a folder's entries make, in the order of their files' names.
   *
   * @param idPattern finds the id in a name, as its first group if it has one
   * @param roster decides where a name can be read in two ways
   */
  public static List<Submission> group(
      List<Path> entries, Optional<Pattern> idPattern, Roster roster) throws IOException {
    Map<List<Object>, List<Part>> byOwner = new LinkedHashMap<>();
    for (Path path : entries.stream().sorted().toList()) {
      Part part = new Part(readingsOf(path, idPattern, roster), path);
      DownloadName name = part.name();
      // In Moodle a group and a participant may have the same number.
      byOwner
          .computeIfAbsent(
              List.of(
                  name.site(),
                  name.id(),
                  name.site() == DownloadName.Site.MOODLE ? name.name() : ""),
              owner -> new ArrayList<>())
          .add(part);
    }
    List<Submission> submissions = new ArrayList<>();
    for (List<Part> all : byOwner.values()) {
      List<Part> uploads = all.stream().filter(part -> part.name().isUpload()).toList();
      List<Part> older =
          uploads.stream()
              .filter(part -> uploads.stream().anyMatch(other -> isNewer(other, part)))
              .toList();
      List<Part> parts =
          uploads.isEmpty()
              ? all.subList(0, 1)
              : withoutTwins(uploads.stream().filter(part -> !older.contains(part)).toList());
      for (List<Part> together : areOneUpload(parts) ? List.of(parts) : Lists.partition(parts, 1)) {
        submissions.add(
            new Submission(
                together.get(0).readings(),
                together.stream().map(Part::path).toList(),
                older.stream().map(part -> String.valueOf(part.path().getFileName())).toList(),
                together.stream().anyMatch(part -> part.name().isLate())));
      }
    }
    return submissions;
  }

  private static List<DownloadName> readingsOf(
      Path path, Optional<Pattern> idPattern, Roster roster) {
    // macOS writes an accent as a character of its own.
    String file = Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC);
    Optional<Matcher> own = idPattern.map(pattern -> pattern.matcher(file)).filter(Matcher::find);
    if (own.isPresent()) {
      return plain(Strings.nullToEmpty(own.get().group(Math.min(1, own.get().groupCount()))));
    }
    List<DownloadName> readings = DownloadName.readings(file);
    if (readings.isEmpty()) {
      String stem =
          Files.isDirectory(path)
              ? file
              : file.replaceFirst("(?i)(?:\\.tar\\.gz|\\.(?:java|py|cpp|js)\\.txt|\\.[^.]*)$", "");
      return plain(stem.replaceFirst(" ?\\(\\d+\\)$", ""));
    }
    List<DownloadName> agreeing =
        known(
            readings,
            roster,
            (name, student) -> student.isNamed(name.name()) || student.isIn(name.name()));
    List<DownloadName> numbered = known(readings, roster, (name, student) -> true);
    if (!agreeing.isEmpty()) {
      return agreeing;
    }
    return numbered.isEmpty() || readings.get(0).name().matches(".*_\\d+")
        ? readings.subList(0, 1)
        : numbered;
  }

  private static List<DownloadName> known(
      List<DownloadName> readings, Roster roster, BiPredicate<DownloadName, Student> test) {
    return readings.stream()
        .filter(
            name ->
                !roster
                    .matching(student -> student.hasIdLike(name.id()) && test.test(name, student))
                    .isEmpty())
        .toList();
  }

  private static List<DownloadName> plain(String id) {
    return List.of(new DownloadName(DownloadName.Site.NONE, "", id, "", "", true, false));
  }

  /** A file that was downloaded or uploaded twice counts once. */
  private static List<Part> withoutTwins(List<Part> parts) throws IOException {
    List<Part> kept = new ArrayList<>();
    for (Part part : parts) {
      boolean isTwin = false;
      for (Part earlier : kept) {
        isTwin |=
            uploadedName(part).equals(uploadedName(earlier))
                && Stream.of(part, earlier)
                    .map(Part::path)
                    .allMatch(path -> Files.isRegularFile(path) && Files.isReadable(path))
                && Files.mismatch(part.path(), earlier.path()) < 0;
      }
      if (!isTwin) {
        kept.add(part);
      }
    }
    return kept;
  }

  /** Canvas numbers the files in the order of their upload. */
  private static boolean isNewer(Part part, Part than) {
    return !part.name().attachment().isEmpty()
        && !than.name().attachment().isEmpty()
        && uploadedName(part).equals(uploadedName(than))
        && new BigInteger(part.name().attachment())
                .compareTo(new BigInteger(than.name().attachment()))
            > 0;
  }

  private static String uploadedName(Part part) {
    String name =
        part.name().file().isEmpty()
            ? String.valueOf(part.path().getFileName())
            : part.name().file();
    return Ascii.toLowerCase(DownloadName.withoutCopyMark(name));
  }

  /** A download page gives each file of an upload its own entry, and numbers a repeated one. */
  private static boolean areOneUpload(List<Part> parts) {
    List<String> uploads = parts.stream().map(SubmissionFolder::uploadedName).toList();
    long languages =
        Stream.of(Language.values())
            .filter(
                language -> !language.sourcesAmong(Lists.transform(parts, Part::path)).isEmpty())
            .count();
    long archives =
        uploads.stream().filter(upload -> upload.matches(".*\\.(zip|jar|tar|tgz|gz)")).count();
    // Canvas gives each file a number of its own. Names that share it only look like Canvas's.
    List<String> attachments =
        parts.stream()
            .map(part -> part.name().attachment())
            .filter(number -> !number.isEmpty())
            .toList();
    return Set.copyOf(attachments).size() == attachments.size()
        && parts.stream().noneMatch(part -> part.name().file().isEmpty())
        && Set.copyOf(uploads).size() == uploads.size()
        && languages + archives <= 1;
  }
}
