package org.tiltyard.compare.internal.listing;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.compare.internal.results.ResultsFile;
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
        .with("doublings", objects(profile.doublings()))
        .with("lines", objects(profile.lines()))
        .toString();
  }

  private static JsonLine formula(Formula formula) {
    JsonLine json = new JsonLine().with("parts", objects(formula.parts()));
    return formula.isDecided() ? json : json.with("doubt", formula.doubt());
  }

  private static List<JsonLine> objects(List<? extends Record> records) {
    List<JsonLine> objects = new ArrayList<>();
    for (Record record : records) {
      JsonLine object = new JsonLine();
      ResultsFile.fieldsOf(record).forEach(object::with);
      objects.add(object);
    }
    return objects;
  }
}
