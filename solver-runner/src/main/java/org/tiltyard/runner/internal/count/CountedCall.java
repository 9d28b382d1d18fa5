package org.tiltyard.runner.internal.count;

import java.lang.ref.Reference;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;

/** Counts a solver's call in a counting JVM. */
public final class CountedCall {
  /** Each call's identity hash codes begin at a multiple of this. */
  private static final int HASH_BLOCK = 1 << 16;

  /** The JDK's own caches make a second call differ by less than this share, or this number. */
  private static final double SAME_SHARE = 0.02;

  private static final int SAME_OPERATIONS = 300;

  /** Random work differs by chance. */
  private static final double SAME_SHARE_IF_RANDOM = 0.5;

  /** Loads the solver's classes anew, so that no static field remembers an earlier call. */
  public interface FreshSolver {
    Supplier<Supplier<@Nullable Object>> load() throws Exception;
  }

  /**
   * One call.
   *
   * @param work the operations without the elements of new arrays, since reusing a spare array is
   *     no state
   */
  private record Run(Counted counted, long work, long allocatedBytes) {}

  private final long limit;
  private final Counted.Detail detail;

  public CountedCall(long limit, Counted.Detail detail) {
    this.limit = limit;
    this.detail = detail;
  }

  public Counted count(FreshSolver solver) throws Exception {
    if (detail != Counted.Detail.MEMORY) {
      return run(solver.load().get(), null).counted;
    }
    SolverLoaders.awaitUnloading();
    Supplier<Supplier<@Nullable Object>> calls = solver.load();
    Run first = run(calls.get(), new HeapProbe(0, 0));
    Counted counted = first.counted;
    // The second call loads no class, so its memory is the solver's alone, unless it does other
    // work.
    Supplier<@Nullable Object> again = calls.get();
    HeapProbe probe = new HeapProbe(counted.operations(), first.allocatedBytes);
    Run second = run(again, probe);
    long allocated = second.allocatedBytes;
    double share = counted.doubt() == Counted.Doubt.NONE ? SAME_SHARE : SAME_SHARE_IF_RANDOM;
    boolean keepsState =
        Math.abs(first.work - second.work) > Math.max(SAME_OPERATIONS, share * first.work);
    if (keepsState
        || counted.operations() - first.work != second.counted.operations() - second.work) {
      Supplier<@Nullable Object> anew = solver.load().get();
      probe = new HeapProbe(counted.operations(), first.allocatedBytes);
      try {
        allocated = run(anew, probe).allocatedBytes;
      } finally {
        // The first solver was live when the probe began, and must stay so for the difference to
        // hold.
        Reference.reachabilityFence(calls);
        Reference.reachabilityFence(again);
      }
    }
    Counted.Repeat repeat =
        new Counted.Repeat(
            allocated,
            Math.min(allocated, probe.peakBytes()),
            second.counted.operations(),
            keepsState);
    return new Counted(
        counted.answer(),
        counted.operations(),
        counted.doubt(),
        counted.callDepth(),
        counted.sites(),
        Optional.of(repeat));
  }

  /** The answer becomes text only after the count has ended. */
  private Run run(Supplier<@Nullable Object> call, @Nullable HeapProbe probe) throws Fault {
    // Far more steps would mean that this JVM does not count its hash codes upward.
    for (int step = 0; step < HASH_BLOCK && new Object().hashCode() % HASH_BLOCK != 0; step++) {}
    Object answer = null;
    long operations;
    Counter.begin(limit, probe);
    try {
      answer = call.get();
    } catch (RuntimeException | Error thrown) {
      if (Counter.end() <= limit) {
        throw thrown;
      }
    } finally {
      operations = Counter.end();
    }
    long allocated = probe == null ? 0 : probe.allocatedBytes() - Counter.bytesNotCounted();
    List<Counted.Site> sites = Blocks.sites();
    if (operations > limit) {
      throw new Fault(
          Fault.Kind.COUNT_LIMIT,
          Figures.exact(limit) + " operations" + Counted.blame(sites, List.of()));
    }
    return new Run(
        new Counted(
            String.valueOf(answer),
            operations,
            doubt(),
            Counter.maxDepth(),
            sites,
            Optional.empty()),
        operations - Counter.newElements(),
        allocated);
  }

  private static Counted.Doubt doubt() {
    if (Counter.isIncomplete()) {
      return Counted.Doubt.INCOMPLETE;
    }
    if (Counter.usesThreads()) {
      return Counted.Doubt.THREADS;
    }
    return Counter.isRandom() ? Counted.Doubt.RANDOM : Counted.Doubt.NONE;
  }
}
