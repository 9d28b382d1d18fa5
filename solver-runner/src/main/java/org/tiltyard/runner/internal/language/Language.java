package org.tiltyard.runner.internal.language;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.util.List;

/** How a submission becomes a program. */
public enum Language {
  JAVA("Java", ".java"),
  PYTHON("Python", ".py"),
  CPP("C++", ".cpp", ".cc", ".cxx");

  private final String title;
  private final ImmutableList<String> extensions;

  Language(String title, String... extensions) {
    this.title = title;
    this.extensions = ImmutableList.copyOf(extensions);
  }

  public String title() {
    return title;
  }

  /** Returns those of the files that are sources in this language. */
  public List<Path> sourcesAmong(List<Path> files) {
    return files.stream()
        .filter(file -> extensions.stream().anyMatch(Ascii.toLowerCase(file.toString())::endsWith))
        .toList();
  }
}
