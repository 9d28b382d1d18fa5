package org.tiltyard.runner.internal.submission;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.starter.OurSources;

/**
 * Which of a submission's source files are meant.
 *
 * <p>A submission is in one language: the first of Java, Python, C++ and JavaScript in which a file
 * looks like a solver. Tests, hidden folders and Python environments are left out, and so is an
 * untouched starter beside other sources. A file that a download renamed gets its name back.
 *
 * @param byLanguage the files of each language that is present, the likeliest language first
 * @param notes what was left out, and what is ours and not the author's
 * @param isOnlyAStarter whether it holds an untouched starter, and no other work
 */
public record SourceChoice(
    Map<Language, List<Path>> byLanguage, List<String> notes, boolean isOnlyAStarter) {
  /** A note ends so if the choice was in doubt. */
  public static final String DOUBT = "; it holds a solver too";

  public static final String EXAMPLE = " is only a copy of Tiltyard's example ";

  /**
   * The names of documents, of build files, and of all else that a starter's folder comes to hold.
   */
  private static final Pattern NO_WORK =
      Pattern.compile(
          "(?i).*\\.(?:md|txt|pdf|docx?|xml|iml|json)|makefile|MySolverTest\\.java|maze-.*\\.jar|org\\.tiltyard\\..*");

  public static SourceChoice of(Sources sources) throws IOException {
    Map<Path, String> texts = new LinkedHashMap<>();
    for (Language language : Language.values()) {
      for (Path file : language.sourcesAmong(sources.files())) {
        if (!file.endsWith("MySolverTest.java")) {
          texts.put(file, Decoding.toText(Files.readAllBytes(file)));
        }
      }
    }
    List<String> notes = new ArrayList<>();
    List<Path> starters = List.copyOf(Maps.filterValues(texts, OurSources::isStarter).keySet());
    // An assignment's own commands may build a language that we do not know.
    boolean isOnlyAStarter =
        !starters.isEmpty()
            && sources.files().stream()
                .allMatch(
                    file ->
                        starters.contains(file)
                            || NO_WORK.matcher(String.valueOf(file.getFileName())).matches());
    if (starters.size() < texts.size()) {
      starters.forEach(
          file -> notes.add(file.getFileName() + " was left out: it is the untouched starter"));
      texts.keySet().removeAll(starters);
    }
    texts.forEach(
        (file, text) ->
            OurSources.exampleIn(text)
                .ifPresent(example -> notes.add(file.getFileName() + EXAMPLE + example)));

    Map<Language, List<Path>> present =
        Maps.filterValues(
            Maps.toMap(
                List.of(Language.values()),
                language -> language.sourcesAmong(List.copyOf(texts.keySet()))),
            files -> !files.isEmpty());
    Map<Language, List<Path>> ranked = new LinkedHashMap<>();
    present.forEach(
        (language, files) -> {
          if (files.stream().map(texts::get).anyMatch(language::looksLikeSolver)) {
            ranked.put(language, files);
          }
        });
    present.forEach(ranked::putIfAbsent);

    ranked.keySet().stream()
        .skip(1)
        .forEach(
            language -> {
              for (Path file : requireNonNull(ranked.get(language))) {
                notes.add(
                    file.getFileName()
                        + " was left out: the submission was taken to be in "
                        + requireNonNull(Iterables.get(ranked.keySet(), 0)).title()
                        + (language.looksLikeSolver(requireNonNull(texts.get(file))) ? DOUBT : ""));
              }
            });
    return new SourceChoice(ranked, notes, isOnlyAStarter);
  }

  public Optional<Language> language() {
    return byLanguage.keySet().stream().findFirst();
  }
}
