package org.tiltyard.judge.internal.folder;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import com.google.common.primitives.Longs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.tiltyard.judge.internal.roster.Credit;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Student;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.runner.internal.submission.DownloadName;

/**
 * The work of a whole class, from every folder that was graded.
 *
 * @param seen the key of each submission that has ever counted
 */
record ClassWork(List<Work> current, Set<String> seen) {
  static final ClassWork NONE = new ClassWork(List.of(), Set.of());

  /**
   * One submission, with no path that would change if the course's folder were moved.
   *
   * @param folder the one that it was found in, relative to the output folder; empty if unknown
   * @param hash of its files, or empty if they could not be read
   */
  record Work(
      String folder,
      String hash,
      List<DownloadName> readings,
      List<String> parts,
      List<String> replaced,
      boolean isLate) {
    static Work of(Submission found, String folder, String hash) {
      List<String> names =
          found.parts().stream().map(part -> String.valueOf(part.getFileName())).toList();
      return new Work(folder, hash, found.readings(), names, found.replaced(), found.isLate());
    }

    String key() {
      return GradingState.hash(parts + hash).substring(0, 16);
    }

    Submission in(Path place) {
      return new Submission(
          readings, parts.stream().map(place::resolve).toList(), replaced, isLate);
    }

    private Object owner(Roster roster) {
      List<Student> students = Credit.of(in(Path.of("")), roster).students();
      return students.isEmpty() ? readings.get(0).id() + "/" + readings.get(0).name() : students;
    }

    /** Canvas numbers the files in the order of their upload. */
    private boolean wasUploadedBefore(Work other) {
      Long own = Longs.tryParse(readings.get(0).attachment());
      Long others = Longs.tryParse(other.readings.get(0).attachment());
      return own != null && others != null && own < others;
    }

    /** A student who hands in again in another folder is listed for review. */
    private Work replacing(List<Work> earlier) {
      Set<String> all = new LinkedHashSet<>(replaced);
      for (Work old : earlier) {
        all.addAll(old.replaced);
        if (!old.folder.equals(folder) && !old.hash.equals(hash) && !old.folder.isEmpty()) {
          old.parts.forEach(part -> all.add(old.folder + "/" + part));
        }
      }
      parts.forEach(part -> all.remove(folder + "/" + part));
      return new Work(folder, hash, readings, parts, List.copyOf(all), isLate);
    }
  }

  /**
   * Returns the class with one folder's submissions in it. They replace their owners' earlier work.
   * Work that another folder has since replaced does not come back, so the folders can be graded
   * again in any order.
   */
  ClassWork joinedBy(List<Work> found, Roster roster) {
    Set<Work> outdated = new HashSet<>();
    List<Work> joined = new ArrayList<>();
    ListMultimap<Object, Work> byOwner = Multimaps.index(current, work -> work.owner(roster));
    Multimaps.asMap(Multimaps.index(found, work -> work.owner(roster)))
        .forEach(
            (owner, own) -> {
              List<Work> earlier = byOwner.get(owner);
              boolean wasReplaced =
                  earlier.stream().anyMatch(old -> !old.folder.equals(own.get(0).folder))
                      && !keysOf(own).equals(keysOf(earlier))
                      && (seen.containsAll(keysOf(own))
                          || own.get(0).wasUploadedBefore(earlier.get(0)));
              if (!wasReplaced) {
                outdated.addAll(earlier);
                own.forEach(work -> joined.add(work.replacing(earlier)));
              }
            });
    Set<List<String>> names = joined.stream().map(Work::parts).collect(toSet());
    for (Work old : current) {
      // A file that was no one's has left its folder when the instructor renames or deletes it.
      boolean isWithdrawn =
          old.folder.equals(found.get(0).folder)
              && !roster.students().isEmpty()
              && old.owner(roster) instanceof String;
      if (!outdated.contains(old) && !names.contains(old.parts) && !isWithdrawn) {
        joined.add(old);
      }
    }
    joined.sort(Comparator.comparing(work -> work.parts.get(0)));
    return new ClassWork(joined, new TreeSet<>(Sets.union(seen, keysOf(joined))));
  }

  static Set<String> keysOf(List<Work> work) {
    return work.stream().map(Work::key).collect(toSet());
  }
}
