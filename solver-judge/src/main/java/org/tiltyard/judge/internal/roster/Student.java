package org.tiltyard.judge.internal.roster;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A row of the roster.
 *
 * @param ids such as a number, a login and an e-mail address; the first names the student's results
 * @param downloadId the number that the course site puts in a download's names, if the roster has
 *     it
 * @param row its place among the roster's rows
 */
public record Student(
    List<String> ids, String downloadId, String name, List<String> groups, int row) {
  public String id() {
    return ids.isEmpty() ? name : ids.get(0);
  }

  /** A spreadsheet drops leading zeros, and a file may be named for half of an e-mail address. */
  boolean hasIdLike(String text) {
    return ids.stream()
        .flatMap(id -> Stream.of(id, id.replaceFirst("@.*", "")))
        .anyMatch(id -> plain(id).equals(plain(text)));
  }

  static String plain(String id) {
    return id.replaceFirst("^0+(?=\\d+$)", "").toLowerCase(Locale.ROOT);
  }

  /** The last name may come first, which only rotates the letters. */
  boolean isNamed(String text) {
    String wanted = letters(text);
    return !wanted.isEmpty()
        && letters(name).length() == wanted.length()
        && letters(name).repeat(2).contains(wanted);
  }

  boolean isIn(String group) {
    return !letters(group).isEmpty()
        && groups.stream().anyMatch(own -> letters(own).equals(letters(group)));
  }

  static String letters(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKD)
        .replaceAll("[^\\p{L}\\p{N}]", "")
        .toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return name.isEmpty() || name.equals(id()) ? id() : name + " (" + id() + ")";
  }
}
