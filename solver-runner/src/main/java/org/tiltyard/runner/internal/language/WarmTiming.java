package org.tiltyard.runner.internal.language;

import com.google.common.base.Stopwatch;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Times a call once the JIT compiler has finished with it. The quickest call counts, since the
 * first ones are mostly loading and compiling.
 */
final class WarmTiming {
  /** One method may take this long to compile, and the compiler's clock stands until it is done. */
  private static final Duration QUIET = Duration.ofMillis(250);

  private static final Duration LONGEST = Duration.ofSeconds(3);

  private WarmTiming() {}

  /** Returns the nanoseconds, a space and the answer. */
  static String of(Supplier<Supplier<@Nullable Object>> calls) {
    Stopwatch inAll = Stopwatch.createStarted();
    Stopwatch quiet = Stopwatch.createStarted();
    long compiling = compilingMillis();
    long nanos = Long.MAX_VALUE;
    while (true) {
      Supplier<@Nullable Object> call = calls.get();
      long began = System.nanoTime();
      Object answer = call.get();
      nanos = Math.min(nanos, System.nanoTime() - began);
      if (quiet.elapsed().compareTo(QUIET) > 0) {
        if (compiling == compilingMillis()
            || inAll.elapsed().plusNanos(nanos).compareTo(LONGEST) > 0) {
          return nanos + " " + answer;
        }
        compiling = compilingMillis();
        quiet.reset().start();
      }
    }
  }

  private static long compilingMillis() {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    return compiler == null ? 0 : compiler.getTotalCompilationTime();
  }
}
