package org.tiltyard.judge.internal.folder;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.tiltyard.judge.internal.assignment.Assignment;

/**
 * What one run of {@code grade} is told. Whatever it leaves out is as the folder remembers it.
 *
 * @param overrides sets the limits and the seed that the options give
 * @param amends whether a different assignment is the folder's own, corrected
 * @param forgetsOthers whether these submissions are the whole class
 * @param confirmed the ids that were held back, and may now be uploaded
 */
public record GradeRequest(
    Path submissions,
    Optional<Assignment> assignment,
    UnaryOperator<Assignment> overrides,
    Optional<Path> roster,
    Optional<String> idColumn,
    Optional<Pattern> idPattern,
    Optional<String> scoreColumn,
    boolean amends,
    boolean forgetsOthers,
    List<String> confirmed,
    Instant now) {}
