package org.tiltyard.judge.internal.folder;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Multimaps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.tiltyard.judge.internal.grading.Adjustment;
import org.tiltyard.judge.internal.grading.Decision;
import org.tiltyard.judge.internal.grading.Entry;
import org.tiltyard.judge.internal.roster.Student;
import org.tiltyard.judge.internal.upload.Upload;

/** Carries the instructor's decisions from the last run to this one. */
final class Decisions {
  private static final String NAME = "decisions.json";

  /** It keeps the ids that have left the class too, since the adjustments may still name them. */
  private record Kept(Map<String, Decision> byId) {}

  private final GradingState state;
  private final Intake intake;
  private final boolean isExportFresh;
  private final List<Entry> entries;
  private final Map<String, Decision> byId = new TreeMap<>();
  private final Map<String, Adjustment> rows;
  private final List<String> confirmed;

  Decisions(
      Path out,
      List<String> confirms,
      Intake intake,
      OwnRoster roster,
      GradingState state,
      Consumer<String> listener)
      throws IOException {
    this.state = state;
    this.intake = intake;
    isExportFresh = roster.staleness().isEmpty();
    entries = Entry.all(intake.hashes().keySet(), roster.roster());
    state.load(NAME, Kept.class).ifPresent(kept -> byId.putAll(kept.byId));
    Set<String> ids = entries.stream().map(Entry::id).collect(toSet());
    rows =
        AdjustmentsFile.read(
            out,
            ids,
            byId.keySet(),
            roster.roster(),
            warning -> listener.accept("tiltyard: " + warning));
    confirmed = confirms.stream().map(id -> roster.roster().onlyIdMeantBy(id, ids)).toList();
  }

  /** Takes the points for full marks. */
  void update(Optional<Upload> upload, String total, EarlierRelease earlier) {
    for (List<Entry> own : Multimaps.asMap(Multimaps.index(entries, Entry::id)).values()) {
      String id = own.get(0).id();
      Optional<Student> student = own.get(0).student().filter(each -> upload.isPresent());
      Adjustment row = rows.getOrDefault(id, Adjustment.NONE);
      Optional<Decision> last = Optional.ofNullable(byId.get(id));
      // Only a fresh export can show that the site's mark has changed.
      String siteMark =
          last.isPresent() && !isExportFresh
              ? last.get().basis().siteMark()
              : student.map(each -> upload.orElseThrow().siteMark(each)).orElse("");
      Decision.Basis now =
          new Decision.Basis(Decision.Basis.workOf(own, intake.hashes()::get), siteMark, total);
      boolean markIsOurs =
          student.filter(each -> upload.orElseThrow().hasOurMark(each)).isPresent();
      byId.put(
          id,
          last.or(() -> earlier.basisOf(own, now).map(basis -> Decision.first(row, basis)))
              .map(decision -> decision.next(row, now, markIsOurs, confirmed.contains(id)))
              .orElse(Decision.first(row, now)));
    }
  }

  List<Entry> entries() {
    return entries;
  }

  Map<String, Decision> byId() {
    return byId;
  }

  void save() throws IOException {
    state.save(NAME, new Kept(byId));
  }
}
