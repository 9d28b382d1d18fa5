package org.tiltyard.judge.internal.upload;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Every mark and comment that we have put in an upload. Any of those uploads may have been
 * imported, so nothing is forgotten.
 */
public record UploadHistory(List<Entry> entries) {
  /** What one upload held for one student in one of the site's columns. */
  public record Entry(String column, String student, String value) {}

  public static final UploadHistory NONE = new UploadHistory(List.of());

  boolean hasColumn(Set<String> names) {
    return entries.stream().anyMatch(entry -> names.contains(entry.column()));
  }

  boolean has(Set<String> columnNames, String student, String value) {
    return columnNames.stream().anyMatch(name -> entries.contains(new Entry(name, student, value)));
  }

  UploadHistory with(List<Entry> more) {
    return new UploadHistory(Stream.concat(entries.stream(), more.stream()).distinct().toList());
  }
}
