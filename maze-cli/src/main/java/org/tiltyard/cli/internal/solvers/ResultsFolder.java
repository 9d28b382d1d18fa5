package org.tiltyard.cli.internal.solvers;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.compare.internal.report.BenchReport;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.compare.internal.results.ResultsFile;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.io.internal.output.WholeFiles;

/** The folder that {@code bench} writes a run's results and report in. */
final class ResultsFolder {
  static final String RESULTS = "results.json";

  private static final ImmutableList<String> ALL_FILES =
      ImmutableList.<String>builder()
          .add(RESULTS, "jmh.json", "profiles.txt")
          .addAll(BenchReport.FILES)
          .build();

  private final OutputFolder folder;
  private final boolean holdsTheResults;

  /** Takes the stored results that the report is made from, if nothing is to be measured. */
  ResultsFolder(Path path, Optional<Path> stored, Inputs inputs, Terminal terminal)
      throws IOException {
    holdsTheResults =
        stored.isPresent()
            && Inputs.resolved(stored.get()).equals(Inputs.resolved(path.resolve(RESULTS)));
    folder =
        new OutputFolder(
            path, holdsTheResults ? BenchReport.FILES : ALL_FILES, inputs, terminal::tell);
    WholeFiles.prepareFolder(path);
  }

  /** Writes the results first, since all else can be made from them again. */
  void write(Results results, BenchReport report, OutputFolder.Contents jmhFiles)
      throws IOException {
    folder.update(
        update -> {
          if (!holdsTheResults) {
            // The files beside results that are not ours belong with those, not with the new ones.
            for (String name : update.isForeign(RESULTS) ? ALL_FILES : List.<String>of()) {
              update.moveAside(name);
            }
            update.write(RESULTS, ResultsFile.toJson(results));
          }
          jmhFiles.writeTo(update);
          report.writeTo(update);
        });
  }
}
