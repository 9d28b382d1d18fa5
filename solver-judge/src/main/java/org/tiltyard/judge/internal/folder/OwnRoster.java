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
 */
final class OwnRoster {
  /**
   * {@code state/roster.json}, which has the same date as the roster's own file.
   *
   * @param exported in seconds since 1970, as is {@code modified}, the date of that file
   * @param used a hash of each export that a run has used, with its date
   */
  private record Kept(
      List<List<String>> rows,
      @Nullable String idColumn,
      long exported,
      long modified,
      List<String> used) {}

  private static final String NAME = "roster.json";
  private static final long COPYING_SECONDS = 600;
  private static final long SAME_MOMENT_SECONDS = 60;

  private final GradingState state;
  private Roster roster = Roster.NONE;
  private String staleness = "this run names no --roster";
  private @Nullable Kept toKeep;

  /** Adds a difference if the roster is of another assignment. */
  OwnRoster(GradeRequest request, GradingState state, List<String> differences) throws IOException {
    this.state = state;
    Optional<Kept> last = state.load(NAME, Kept.class);
    last.ifPresent(kept -> roster = Roster.of(kept.rows, Optional.ofNullable(kept.idColumn)));
    if (request.roster().isEmpty()) {
      return;
    }
    Optional<String> idColumn = request.idColumn().or(() -> last.map(Kept::idColumn));
    Roster named = Roster.read(request.roster().get(), idColumn);
    if (named.isAnotherWorksheetThan(roster)) {
      differences.add("roster: this is the worksheet of another of Moodle's assignments");
    }
    roster = named;
    long now = request.now().getEpochSecond();
    long modified = dateOf(request.roster().get());
    long exported =
        last.isPresent() && isSameExport(last.get(), modified)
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
            && !last.get().rows.equals(roster.rows())
            && (used.contains(key) || exported < last.get().exported - SAME_MOMENT_SECONDS);
    if (!used.contains(key)) {
      used.add(key);
    }
    toKeep =
        isOutdated
            ? null
            : new Kept(roster.rows(), idColumn.orElse(null), exported, modified, used);
    staleness =
        now - exported > Duration.ofDays(1).toSeconds()
            ? "the export is over "
                + Figures.counted(Duration.ofSeconds(now - exported - 1).toDays(), "day")
                + " old"
            : isOutdated ? "an earlier run had a newer export" : "";
  }

  /**
   * Copying a course's folder may give all its files a new date. Our copy of the roster then has
   * that date too, which tells the same export from a fresh one with the same rows.
   */
  private boolean isSameExport(Kept last, long modified) throws IOException {
    long ours = dateOf(state.path(NAME));
    return last.rows.equals(roster.rows())
        && Math.abs(modified - ours) <= (ours == last.modified ? 0 : COPYING_SECONDS);
  }

  private static long dateOf(Path file) throws IOException {
    return Files.getLastModifiedTime(file).toInstant().getEpochSecond();
  }

  Roster roster() {
    return roster;
  }

  /** Returns why no upload may be made from the roster, or nothing. */
  String staleness() {
    return staleness;
  }

  void save() throws IOException {
    if (toKeep != null) {
      state.save(NAME, toKeep);
      Files.setLastModifiedTime(
          state.path(NAME), FileTime.from(Instant.ofEpochSecond(toKeep.modified)));
    }
  }
}
