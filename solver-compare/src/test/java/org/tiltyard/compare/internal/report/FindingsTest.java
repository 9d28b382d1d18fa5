package org.tiltyard.compare.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.results.Results;

class FindingsTest {
  private static Results.Entrant own(String name, String verdict, String detail) {
    return new Results.Entrant(name, verdict, detail, true, "java");
  }

  /** One solver costs 5,000 operations at every size, and the other 10 for each event. */
  private static List<String> findings(ProblemKind problem) {
    List<Results.WorkloadInfo> workloads = new ArrayList<>();
    workloads.add(new Results.WorkloadInfo("open", "100 x 100", "", 0, "open", true, List.of()));
    List<Results.Count> counts = new ArrayList<>();
    for (int events = 16; events <= 4096; events *= 2) {
      String title = "events " + events;
      workloads.add(
          new Results.WorkloadInfo(title, "", "events", events, "open", false, List.of()));
      counts.add(new Results.Count(title, "level", 5000, 0, 0, ""));
      counts.add(new Results.Count(title, "rising", 10 * events, 0, 0, ""));
    }
    Results results =
        new Results(
            Results.VERSION,
            problem.name(),
            true,
            new Results.Setting("2026-12-25T10:00:00Z", "quick", 1, "17", List.of(), "m", 1, ""),
            List.of(own("level", "AC", ""), own("rising", "AC", ""), own("bad", "WA", "walls")),
            workloads,
            List.of(
                new Results.Measurement(
                    "open", "level", "cold", List.of(List.of(10.0, 10.0)), 24, "")),
            List.of(),
            List.of(),
            counts);
    return new Findings(results)
        .all().stream().map(found -> found.solver() + " " + found.text()).toList();
  }

  @Test
  void saysWhatWasCheckedAndAtWhichSizeATimeWasTaken() {
    assertThat(findings(ProblemKind.TILT))
        .containsExactly(
            "level gives right answers. Its growth is O(1) in the events."
                + " In operations it overtakes rising along the events, between 256 and 512."
                + " On open (100 x 100) a call takes 10.0 us and allocates 24 bytes.",
            "rising gives right answers. Its growth is O(n) in the events.",
            "bad is not right (WA), and was not measured: walls");
  }

  @Test
  void aStrategyIsOnlyKnownToMoveLegally() {
    assertThat(findings(ProblemKind.CHASE).get(0)).startsWith("level makes legal moves. ");
  }
}
