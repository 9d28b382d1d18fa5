package org.tiltyard.compare.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** Where two solvers change places along a sweep, which is known only to lie between two sizes. */
record Crossings(Sweep sweep, Measure measure) {
  /** Among more solvers than this, only the pairs with one of the user's own are of interest. */
  private static final int FEW = 4;

  /** Returns a sentence for each pair that changes places. */
  List<String> all() {
    Results results = sweep.results();
    List<String> solvers =
        sweep.solvers(measure).stream()
            .filter(solver -> measure.handicap(results, solver).isEmpty())
            .toList();
    List<String> sentences = new ArrayList<>();
    for (String one : solvers) {
      for (String other : solvers.subList(solvers.indexOf(one) + 1, solvers.size())) {
        if (solvers.size() <= FEW || results.entrant(one).own() || results.entrant(other).own()) {
          of(one, other).ifPresent(sentences::add);
        }
      }
    }
    return sentences;
  }

  /** A size at which the two are tied says nothing of their order, and so widens the interval. */
  private Optional<String> of(String one, String other) {
    Map<Double, Estimate> others = sweep.values(other, measure);
    List<String> intervals = new ArrayList<>();
    String cheaper = "";
    double lastClear = 0;
    boolean wasTied = false;
    for (Map.Entry<Double, Estimate> at : sweep.values(one, measure).entrySet()) {
      Estimate rival = others.get(at.getKey());
      if (rival != null && !measure.isTie(at.getValue().dividedBy(rival))) {
        String now = at.getValue().value() < rival.value() ? one : other;
        if (!cheaper.isEmpty() && !cheaper.equals(now)) {
          intervals.add(
              Figures.count(lastClear)
                  + " and "
                  + Figures.count(at.getKey())
                  + (wasTied ? " (the sizes between those are ties)" : ""));
        }
        cheaper = now;
        lastClear = at.getKey();
        wasTied = false;
      } else {
        wasTied |= rival != null;
      }
    }
    String sentence =
        "In %s, %s and %s cross where %s is between %s. At %s, %s costs less."
            .formatted(
                measure.isTime() ? "time" : measure.unit,
                one,
                other,
                sweep.letter(),
                String.join(", and between ", intervals),
                Figures.count(lastClear),
                cheaper);
    return intervals.isEmpty() ? Optional.empty() : Optional.of(sentence);
  }
}
