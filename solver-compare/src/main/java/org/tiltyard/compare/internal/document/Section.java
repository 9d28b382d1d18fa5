package org.tiltyard.compare.internal.document;

import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Printable;

/**
 * A heading and what stands under it, as plain text that each format escapes in its own way.
 *
 * @param parts the sections one level down, which follow the charts
 */
public record Section(
    String title, List<String> paragraphs, Table table, List<Chart> charts, List<Section> parts) {
  public Section {
    title = Printable.line(title);
    paragraphs = paragraphs.stream().filter(text -> !text.isEmpty()).map(Printable::line).toList();
  }

  public Section(String title, List<String> paragraphs, Table table) {
    this(title, paragraphs, table, List.of(), List.of());
  }

  public static Section of(String title, String note, Table table) {
    return new Section(title, List.of(note), table);
  }

  public Section withCharts(List<Chart> drawn) {
    return new Section(title, paragraphs, table, drawn, parts);
  }

  public Section withParts(List<Section> below) {
    return new Section(title, paragraphs, table, charts, below);
  }

  public boolean hasTable() {
    return !table.rows().isEmpty();
  }

  /** Returns this section and all those below it, in reading order. */
  public Stream<Section> inOrder() {
    return Stream.concat(Stream.of(this), parts.stream().flatMap(Section::inOrder));
  }
}
