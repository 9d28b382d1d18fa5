package org.tiltyard.judge.internal.upload;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The marks and comments of our uploads that the site may have, the oldest first. We never learn
 * whether an upload was imported, except from what a later export shows.
 *
 * @param column the heading of the assignment's column, which versions before 4 did not store
 */
public record UploadHistory(List<Entry> entries, @Nullable String column) {
  /** What one upload held for one student in one of the site's columns. */
  public record Entry(String column, String student, String value) {}

  public static final UploadHistory NONE = new UploadHistory(List.of(), null);

  // A worksheet's headings change with its reader's language, so the history has names of its own.
  static final String WORKSHEET_GRADE = "worksheet grade";
  static final String WORKSHEET_COMMENT = "worksheet comment";

  Optional<String> ownColumn() {
    return Optional.ofNullable(column)
        .or(
            () ->
                Streams.findLast(
                    entries.stream()
                        .map(Entry::column)
                        .filter(
                            name ->
                                !name.equals(WORKSHEET_GRADE) && !name.equals(WORKSHEET_COMMENT))));
  }

  /** Returns one student's values in the columns that pass the test. */
  List<String> values(Predicate<String> inColumn, String student) {
    return entries.stream()
        .filter(entry -> entry.student.equals(student) && inColumn.test(entry.column))
        .map(Entry::value)
        .toList();
  }
}
