package org.tiltyard.judge.internal.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.judge.internal.roster.Roster;

/**
 * The run's roster, or else the folder's last one. An export shows only the marks of its moment, so
 * an upload from an old one could overwrite newer marks.
 *
 * @param staleness why no upload may be made from the roster, or nothing
 * @param toKeep null if the folder's last one stays
 */
record OwnRoster(Roster roster, String staleness, @Nullable Kept toKeep) {
  /**
   * {@code state/roster.json}, which has the same date as the roster's own file.
   *
   * @param exported in seconds since 1970, as is {@code modified}, the date of that file
   * @param used a hash of each export that a run has used, with its date
   */
  record Kept(
      List<List<String>> rows,
      @Nullable String idColumn,
      long exported,
      long modified,
      List<String> used) {}

  private static final String NAME = "roster.json";
  private static final long COPYING_SECONDS = 600;
  private static final long SAME_MOMENT_SECONDS = 60;

  /** Adds a difference if the roster is of another assignment. */
  static OwnRoster settle(GradeRequest request, GradingState state, List<String> differences)
      throws IOException {
    Optional<Kept> last = state.load(NAME, Kept.class);
    Roster own =
        last.map(kept -> Roster.of(kept.rows, Optional.ofNullable(kept.idColumn)))
            .orElse(Roster.NONE);
    if (request.roster().isEmpty()) {
      return new OwnRoster(own, "this run names no --roster", null);
    }
    Optional<String> idColumn = request.idColumn().or(() -> last.map(Kept::idColumn));
    Roster roster = Roster.read(request.roster().get(), idColumn);
    if (roster.isAnotherWorksheetThan(own)) {
      differences.add("roster: this is the worksheet of another of Moodle's assignments");
    }
    long now = request.now().getEpochSecond();
    long modified = dateOf(request.roster().get());
    boolean hasSameRows = last.isPresent() && last.get().rows.equals(roster.rows());
    long exported =
        hasSameRows && hasSameDate(last.get(), modified, state)
            ? last.get().exported
            : Math.min(now, modified);
    List<String> used = new ArrayList<>(last.map(Kept::used).orElse(List.of()));
    String key =
        GradingState.hash(Files.getLastModifiedTime(request.roster().get()) + " " + roster.rows())
            .substring(0, 16);
    // Dates that are close say little of which export came first, but one that was followed by
    // another is surely outdated.
    boolean isOutdated =
        last.isPresent()
            && !hasSameRows
            && (used.contains(key) || exported < last.get().exported - SAME_MOMENT_SECONDS);
    if (!used.contains(key)) {
      used.add(key);
    }
    Kept kept = new Kept(roster.rows(), idColumn.orElse(null), exported, modified, used);
    String staleness =
        now - exported > Duration.ofDays(1).toSeconds()
            ? "the export is over "
                + Figures.counted(Duration.ofSeconds(now - exported - 1).toDays(), "day")
                + " old"
            : isOutdated ? "an earlier run had a newer export" : "";
    return new OwnRoster(roster, staleness, isOutdated ? null : kept);
  }

  /**
   * Copying a course's folder may give all its files a new date. Our copy of the roster then has
   * that date too, which tells the same export from a fresh one with the same rows.
   */
  private static boolean hasSameDate(Kept last, long modified, GradingState state)
      throws IOException {
    long ours = dateOf(state.path(NAME));
    return Math.abs(modified - ours) <= (ours == last.modified ? 0 : COPYING_SECONDS);
  }

  private static long dateOf(Path file) throws IOException {
    return Files.getLastModifiedTime(file).toInstant().getEpochSecond();
  }

  void save(GradingState state) throws IOException {
    if (toKeep != null) {
      state.save(NAME, toKeep);
      Files.setLastModifiedTime(
          state.path(NAME), FileTime.from(Instant.ofEpochSecond(toKeep.modified)));
    }
  }
}
