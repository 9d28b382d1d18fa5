package org.tiltyard.bench.internal;

import java.util.List;

/** What a run found. */
public record BenchResult(List<String> lines, String jmhJson, boolean anyFailed) {}
