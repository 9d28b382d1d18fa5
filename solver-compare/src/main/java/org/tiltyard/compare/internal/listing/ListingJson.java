package org.tiltyard.compare.internal.listing;

import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.math.MathContext;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.io.internal.print.JsonLine;

/** A {@link Listing} for programs to read. */
public final class ListingJson {
  private ListingJson() {}

  public static String of(Listing listing) {
    CostProfile profile = listing.profile();
    CostProfile.Call call = profile.example();
    JsonLine json =
        new JsonLine()
            .with("solver", profile.solver())
            .with("terms", profile.work().terms())
            .with("memory_terms", profile.peakBytes().terms())
            .with("keeps_state", call.keepsState())
            .with("language", profile.language())
            .with("rules", profile.rules())
            .with("range", profile.range())
            .with("remark", profile.remark());
    listing.seed().ifPresent(seed -> json.with("seed", seed));
    return json.with(
            "formulas",
            new JsonLine()
                .with("work", formula(profile.work()))
                .with("operations", formula(profile.counted()))
                .with("peak_bytes", formula(profile.peakBytes()))
                .with("allocated_bytes", formula(profile.allocatedBytes()))
                .with("call_depth", formula(profile.callDepth())))
        .with("call", call.problem())
        .with("operations", call.operations())
        .with("repeated_operations", call.repeatedOperations())
        .with("allocated_bytes", call.allocatedBytes())
        .with("peak_bytes", call.peakBytes())
        .with("call_depth", call.callDepth())
        .with("doublings", Lists.transform(profile.doublings(), ListingJson::doubling))
        .with("lines", Lists.transform(profile.lines(), ListingJson::line))
        .toString();
  }

  private static JsonLine formula(Formula formula) {
    JsonLine json =
        new JsonLine().with("parts", Lists.transform(formula.parts(), ListingJson::part));
    return formula.isDecided() ? json : json.with("doubt", formula.doubt());
  }

  private static JsonLine part(Formula.Part part) {
    return new JsonLine()
        .with("term", part.term())
        .with("constant", rounded(part.constant()))
        .with("place", part.place())
        .with("shape", part.shape());
  }

  private static JsonLine doubling(CostProfile.Doubling sweep) {
    return new JsonLine()
        .with("step", sweep.step())
        .with("shape", sweep.shape())
        .with("largest", sweep.largest())
        .with("operations", sweep.operations());
  }

  private static JsonLine line(CostProfile.Line line) {
    return new JsonLine()
        .with("file", line.file())
        .with("line", line.line())
        .with("executions", line.executions())
        .with("operations", line.operations())
        .with("terms", line.terms());
  }

  private static BigDecimal rounded(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3));
  }
}
