package org.tiltyard.judge.internal.folder;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.tiltyard.judge.internal.GroupSeeds;
import org.tiltyard.judge.internal.assignment.Assignment;
import org.tiltyard.judge.internal.assignment.AssignmentFile;

/** The one assignment that a folder belongs to, as {@code state/assignment.json} has it. */
record OwnAssignment(JsonNode fields, List<String> extraCases) {
  private static final String NAME = "assignment.json";

  /** Earlier releases read only this file before they write, and stop at its version. */
  private record Seed(long seed) {}

  /**
   * Returns the run's assignment with its seed settled, and adds how it differs from the folder's.
   */
  static Assignment settle(
      GradeRequest request, GradingState state, EarlierRelease earlier, List<String> differences)
      throws IOException {
    Optional<Assignment> own =
        state
            .load(NAME, OwnAssignment.class)
            .map(kept -> Assignment.of(kept.fields, kept.extraCases, List.of()));
    Optional<Long> ownSeed = state.find(GradingState.SEED, Seed.class).map(Seed::seed);
    Assignment asked =
        request
            .overrides()
            .apply(
                request
                    .assignment()
                    .or(() -> own)
                    .orElseGet(() -> Assignment.usual(Assignment.USUAL_PROBLEM)));
    long seed =
        asked
            .seed()
            .or(() -> own.flatMap(Assignment::seed))
            .or(() -> ownSeed)
            .orElseGet(GroupSeeds::draw);
    Assignment settled = asked.withSeed(seed);
    if (own.isPresent()) {
      differences.addAll(AssignmentFile.differences(own.get(), settled));
    } else {
      ownSeed
          .filter(was -> was != seed)
          .ifPresent(was -> differences.add("seed: was " + was + ", is now " + seed));
      differences.addAll(earlier.differences(settled.rubric(), request.assignment().isPresent()));
    }
    return settled;
  }

  static void save(Assignment assignment, GradingState state) throws IOException {
    state.save(GradingState.SEED, new Seed(assignment.seed().orElseThrow()));
    state.save(NAME, new OwnAssignment(AssignmentFile.toJson(assignment), assignment.extraCases()));
  }
}
