package org.tiltyard.compare.internal.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.tiltyard.model.InvalidProblemException;

/** The JMH profilers that the user asked for, beside the one that always counts allocation. */
public record Profilers(List<ProfilerConfig> asked) {
  public static final Profilers NONE = new Profilers(List.of());

  private static final String ALLOCATION = "gc";

  /** Takes them as JMH's {@code -prof} does, and refuses one that cannot run here. */
  public static Profilers parse(List<String> options) {
    List<ProfilerConfig> asked = new ArrayList<>();
    for (String option : ImmutableSet.copyOf(options)) {
      List<String> parts = Splitter.on(':').limit(2).splitToList(option);
      ProfilerConfig profiler = new ProfilerConfig(parts.get(0), Iterables.get(parts, 1, ""));
      try {
        ProfilerFactory.getProfilerOrException(profiler);
      } catch (ProfilerException e) {
        throw new InvalidProblemException(
            "cannot use the profiler \""
                + option
                + "\": "
                + (e.getCause() instanceof ClassNotFoundException
                    ? "JMH has none of that name\n" + supported()
                    : e.getMessage()));
      }
      asked.add(profiler);
    }
    return new Profilers(asked);
  }

  private static String supported() {
    ByteArrayOutputStream list = new ByteArrayOutputStream();
    ProfilerFactory.listProfilers(new PrintStream(list, true, UTF_8));
    return list.toString(UTF_8).lines().takeWhile(line -> !line.isBlank()).collect(joining("\n"));
  }

  public void applyTo(ChainedOptionsBuilder options) {
    asked.forEach(profiler -> options.addProfiler(profiler.getKlass(), profiler.getOpts()));
    if (asked.stream().noneMatch(profiler -> profiler.getKlass().equals(ALLOCATION))) {
      options.addProfiler(ALLOCATION);
    }
  }
}
