package org.tiltyard.judge.internal.roster;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.tiltyard.runner.internal.submission.DownloadName;

/**
 * Whose a submission is. An id beats a name, a group's work is each member's, and whatever is in
 * doubt is no one's.
 *
 * @param note why it is no one's, or that it is a group's; or else empty
 */
public record Credit(List<Student> students, String note) {
  private static final Credit STRANGER = new Credit(List.of(), "not on the roster");

  public static Credit of(Submission submission, Roster roster) {
    if (roster.students().isEmpty()) {
      return new Credit(List.of(), "");
    }
    if (submission.readings().size() > 1) {
      return ambiguous(
          "the id in its name may be "
              + submission.readings().stream().map(DownloadName::id).collect(joining(" or ")));
    }
    DownloadName download = submission.readings().get(0);
    return switch (download.site()) {
      case CANVAS -> ofCanvas(download, roster);
      case CANVAS_ANONYMOUS ->
          one(roster.matching(student -> student.ids().contains(download.id())))
              .orElse(new Credit(List.of(), "anonymous"));
      case MOODLE -> ofMoodle(download, roster);
      case NONE -> ofPlainName(download.id(), roster);
    };
  }

  private static Credit ofCanvas(DownloadName download, Roster roster) {
    List<Student> members = roster.matching(student -> student.isIn(download.name()));
    List<Student> named = roster.matching(student -> student.isNamed(download.name()));
    boolean hasCanvasIds =
        roster.kind() != Roster.Kind.MOODLE_WORKSHEET
            && !roster.matching(student -> student.downloadId().matches("\\d+")).isEmpty();
    List<Student> numbered =
        roster.matching(
            student ->
                hasCanvasIds
                    ? student.downloadId().equals(download.id())
                    : student.hasIdLike(download.id()));
    if (!members.isEmpty() && Collections.disjoint(named, numbered)) {
      return hasCanvasIds && Collections.disjoint(members, numbered)
          ? ambiguous(
              "the group " + download.name() + " has no member with the id " + download.id())
          : group(members, download.name());
    }
    if (hasCanvasIds) {
      return one(numbered).orElse(STRANGER);
    }
    // The roster's numbers are of another kind, and may equal Canvas's by chance.
    return named.isEmpty() ? one(numbered).orElse(STRANGER) : agreeing(named, numbered, download);
  }

  private static Credit ofMoodle(DownloadName download, Roster roster) {
    // Older Moodles put a student's group and a dash before the name.
    List<Student> named =
        roster.matching(
            student ->
                student.isNamed(download.name())
                    || student.isNamed(download.name().replaceFirst("^[^-]*-", "")));
    List<Student> numbered =
        roster.matching(
            student ->
                roster.kind() != Roster.Kind.CANVAS_GRADEBOOK
                    && !download.id().isEmpty()
                    && student.downloadId().equals(download.id()));
    List<Student> members = roster.matching(student -> student.isIn(download.name()));
    if (!members.isEmpty() && Collections.disjoint(named, numbered)) {
      return group(members, download.name());
    }
    if (roster.hidesName(download.name() + download.id())) {
      return one(numbered).orElse(new Credit(List.of(), "anonymous"));
    }
    if (numbered.isEmpty() && roster.kind() == Roster.Kind.MOODLE_WORKSHEET) {
      return STRANGER;
    }
    // With a name that is no student's, the number may be a group's.
    return agreeing(named, numbered, download);
  }

  private static Credit agreeing(
      List<Student> named, List<Student> numbered, DownloadName download) {
    if (numbered.isEmpty()) {
      return one(named).orElse(STRANGER);
    }
    return one(numbered.stream().filter(named::contains).toList())
        .orElse(
            ambiguous(
                "the number "
                    + download.id()
                    + " is that of "
                    + numbered.get(0)
                    + ", but the name is "
                    + download.name()));
  }

  private static Credit ofPlainName(String text, Roster roster) {
    List<Student> members = roster.matching(student -> student.isIn(text));
    Optional<Credit> student =
        one(roster.matching(each -> each.id().equals(text)))
            .or(() -> one(roster.matching(each -> each.hasIdLike(text))))
            .or(() -> one(roster.matching(each -> each.isNamed(text))));
    if (student.isPresent() && !members.isEmpty() && !members.equals(student.get().students)) {
      return ambiguous(text + " names both a student and a group");
    }
    return student.orElse(members.isEmpty() ? STRANGER : group(members, text));
  }

  /** Returns none if there is no candidate. */
  private static Optional<Credit> one(List<Student> candidates) {
    if (candidates.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        candidates.size() == 1
            ? new Credit(candidates, "")
            : ambiguous("it may belong to " + Joiner.on(" or ").join(candidates)));
  }

  private static Credit group(List<Student> members, String name) {
    return new Credit(members, "group " + name);
  }

  private static Credit ambiguous(String why) {
    return new Credit(List.of(), "ambiguous: " + why);
  }
}
