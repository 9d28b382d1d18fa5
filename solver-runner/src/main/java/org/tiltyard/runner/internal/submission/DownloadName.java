package org.tiltyard.runner.internal.submission;

import com.google.common.base.Strings;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a course site's name for a downloaded file or folder says.
 *
 * @param name the student's or the group's, which is empty if the site hides it
 * @param attachment the number that Canvas gives each uploaded file, or else empty
 * @param file the name under which it was uploaded, which is empty for a folder
 * @param isUpload false for a link or a text that was entered in place of a file
 */
public record DownloadName(
    Site site,
    String name,
    String id,
    String attachment,
    String file,
    boolean isUpload,
    boolean isLate) {
  /** Where a name comes from. */
  public enum Site {
    /** {@code NAME_[LATE_]ID_ATTACHMENT_FILE}, where a group has the id of one of its members. */
    CANVAS,
    /** {@code [LATE_]anon_ID_ATTACHMENT_FILE}, with an id that only Canvas can resolve. */
    CANVAS_ANONYMOUS,
    /**
     * {@code NAME_NUMBER_assignsubmission_file[_FILE]}, with a participant's or a group's number.
     */
    MOODLE,
    /** Any other name. */
    NONE
  }

  private static final String CANVAS_END =
      "_(?:(?<attachment>\\d+)_(?<file>.+)|(?<entry>link|text)\\.html)";
  private static final Pattern CANVAS = Pattern.compile("_(?i:late_)?(?<id>\\d+)" + CANVAS_END);
  private static final Pattern ANONYMOUS =
      Pattern.compile("(?i:late_)?anon_(?<id>[A-Za-z0-9]{5})" + CANVAS_END);
  private static final Pattern MOODLE =
      Pattern.compile(
          "(?<name>.+?)(?:_(?<id>\\d+))?_assignsubmission_(?<plugin>[a-z]+)_?(?<file>.*)");
  private static final Pattern GROUP_WORD =
      Pattern.compile("(?i).*(?:team|group|grp|gruppe|pair|project)");

  /** What browsers, file managers and Canvas add to the name of a second copy. */
  private static final Pattern COPY_MARK =
      Pattern.compile(
          "(?i)(?<=.)(?: ?\\(\\d+\\)|-\\d{1,2}| (?:- )?(?:copy|kopie|copie|copia)(?:"
              + " \\d+)?)+(?=\\.\\w+$)");

  /** Returns each way to read a name, the likeliest first. There is none if no site made it. */
  public static List<DownloadName> readings(String fileName) {
    // macOS writes an accent as a character of its own.
    String text = Normalizer.normalize(fileName, Normalizer.Form.NFC);
    Matcher moodle = MOODLE.matcher(text);
    if (moodle.matches()) {
      return List.of(
          new DownloadName(
              Site.MOODLE,
              moodle.group("name"),
              Strings.nullToEmpty(moodle.group("id")),
              "",
              moodle.group("file"),
              moodle.group("plugin").equals("file"),
              false));
    }
    Matcher anonymous = ANONYMOUS.matcher(text);
    if (anonymous.matches()) {
      return List.of(ofCanvas(Site.CANVAS_ANONYMOUS, "", anonymous));
    }
    List<DownloadName> readings = new ArrayList<>();
    for (int end = 1; end < text.length(); end++) {
      Matcher canvas = CANVAS.matcher(text).region(end, text.length());
      String name = text.substring(0, end);
      // Canvas lets a name end in a number, but takes the underscores from around one within it.
      if (canvas.matches() && !name.matches("(?i).*(?:_\\d+_.*|_late)")) {
        boolean followsGroupWord =
            readings.size() == 1 && GROUP_WORD.matcher(readings.get(0).name).matches();
        readings.add(followsGroupWord ? 0 : readings.size(), ofCanvas(Site.CANVAS, name, canvas));
      }
    }
    return readings;
  }

  private static DownloadName ofCanvas(Site site, String name, Matcher rest) {
    return new DownloadName(
        site,
        name,
        rest.group("id"),
        Strings.nullToEmpty(rest.group("attachment")),
        Strings.nullToEmpty(rest.group("file")),
        rest.group("entry") == null,
        rest.group().matches("(?is)_?late_.*"));
  }

  /** Turns {@code helper (1).py} or {@code helper-1.py} into {@code helper.py}. */
  public static String withoutCopyMark(String fileName) {
    return COPY_MARK.matcher(fileName).replaceFirst("");
  }
}
