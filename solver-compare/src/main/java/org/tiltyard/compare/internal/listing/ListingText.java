package org.tiltyard.compare.internal.listing;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.io.internal.print.TextTable;

/** A {@link Listing} for a terminal. */
public final class ListingText {
  private static final int WIDTH = 100;
  private static final int MIN_CODE_WIDTH = 50;
  private static final int CONTINUATION_INDENT = 4;

  private ListingText() {}

  public static List<String> lines(Listing listing) {
    Summary summary = new Summary(listing);
    List<String> lines = new ArrayList<>();
    addSentences(List.of(summary.headline()), lines);
    addTable(summary.termTable(), lines);
    addSentences(summary.formulaNotes(), lines);
    lines.add("");
    addSentences(List.of(summary.call()), lines);
    addTable(summary.memoryTable(), lines);
    addSentences(summary.memoryNotes(), lines);
    for (AnnotatedFile file : AnnotatedFile.allOf(listing)) {
      lines.add("");
      addFile(file, summary.hasGrowth(), lines);
    }
    return lines;
  }

  private static void addSentences(List<String> sentences, List<String> lines) {
    sentences.forEach(sentence -> lines.addAll(wrap(Printable.line(sentence), WIDTH, 0)));
  }

  private static void addTable(List<List<String>> rows, List<String> lines) {
    TextTable table = new TextTable("<><<");
    rows.forEach(row -> table.addRow(row.toArray(String[]::new)));
    table.lines().forEach(line -> lines.add("  " + line));
  }

  private static void addFile(AnnotatedFile file, boolean hasGrowth, List<String> lines) {
    TextTable table = new TextTable(">><>");
    table.addRow("runs", "operations", hasGrowth ? "growth" : "", "");
    for (AnnotatedFile.Row row : file.rows()) {
      table.addRow(row.executions(), row.operations(), hasGrowth ? row.growth() : "", row.number());
    }
    List<String> margins = table.lines();
    int marginWidth = margins.stream().mapToInt(String::length).max().orElseThrow() + 2;
    int codeWidth = Math.max(MIN_CODE_WIDTH, WIDTH - marginWidth);
    for (int at = 0; at < margins.size(); at++) {
      String code = at == 0 ? file.name() : file.rows().get(at - 1).code();
      int indent = Math.min(AnnotatedFile.indentOf(code) + CONTINUATION_INDENT, codeWidth / 2);
      String margin = margins.get(at);
      for (String part : wrap(code, codeWidth, indent)) {
        lines.add((Strings.padEnd(margin, marginWidth, ' ') + part).stripTrailing());
        margin = "";
      }
    }
  }

  /** Breaks the text at spaces, so a word that is longer than the width stays whole. */
  private static List<String> wrap(String text, int width, int indent) {
    List<String> parts = new ArrayList<>();
    String rest = text;
    while (rest.length() > width) {
      int end = rest.lastIndexOf(' ', width);
      if (end <= AnnotatedFile.indentOf(rest)) {
        end = rest.indexOf(' ', Math.max(width, AnnotatedFile.indentOf(rest)));
      }
      if (end < 0) {
        break;
      }
      parts.add(rest.substring(0, end));
      rest = " ".repeat(indent) + rest.substring(end).strip();
    }
    parts.add(rest);
    return parts;
  }
}
