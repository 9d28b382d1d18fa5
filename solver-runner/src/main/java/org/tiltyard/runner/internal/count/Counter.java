package org.tiltyard.runner.internal.count;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/**
 * What the rewritten classes call. It is on the boot class path, so that the JDK's classes can
 * reach it, and it uses no class that is counted.
 *
 * <p>So that a count is the same in every run, objects get their identity hash codes in the order
 * of their use. An enum's hash code is its ordinal, except for the JDK's own enums.
 */
public final class Counter {
  /** The thread of the call, or null between calls and during a pause. */
  private static @Nullable Thread counted;

  private static @Nullable Thread caller;
  private static int pauses;
  private static long operations;
  private static long limit;

  /** The number of operations at which the limit or the probe next needs a look. */
  private static long nextStop;

  private static @Nullable Probe probe;
  private static long pausedAtBytes;
  private static long pausedBytes;

  /**
   * For each basic block of the solver's code: how often it ran, and what library code it caused.
   */
  private static long[] executions = new long[1024];

  private static long[] libraryOperations = new long[1024];

  private static int currentBlock;

  /** The block from which each open call of the solver's own was made. */
  private static int[] callers = new int[1024];

  private static int depth;
  private static int maxDepth;
  private static long newElements;
  private static long onOtherThreads;
  private static boolean isRandom;
  private static boolean usesThreads;
  private static boolean isIncomplete;
  private static boolean hasUncountedClass;

  /** Watches the memory of a call. What it does is not counted. */
  public interface Probe {
    /** Returns all that the calling thread has ever allocated. */
    long allocatedBytes();

    /** Takes what the call has used so far, and returns after how many operations to look again. */
    long look(long operations, long allocatedBytes);
  }

  /** An error, so that a solver's own handlers let it pass. */
  @SuppressWarnings(
      "StaticAssignmentOfThrowable") // Making one during a call would run counted code.
  private static final Error PAST_LIMIT = new Error("past the limit of operations");

  private Counter() {}

  /**
   * Makes room for the block with that number. Block 0 stands for whatever precedes the solver's
   * code.
   */
  public static synchronized void reserve(int block) {
    if (block >= executions.length) {
      executions = copyOf(executions, 2 * block);
      libraryOperations = copyOf(libraryOperations, 2 * block);
    }
  }

  private static long[] copyOf(long[] numbers, int length) {
    long[] copy = new long[length];
    System.arraycopy(numbers, 0, copy, 0, numbers.length);
    return copy;
  }

  public static synchronized void begin(long newLimit, @Nullable Probe newProbe) {
    for (int block = 0; block < executions.length; block++) {
      executions[block] = 0;
      libraryOperations[block] = 0;
    }
    currentBlock = 0;
    depth = 0;
    maxDepth = 0;
    newElements = 0;
    isIncomplete = hasUncountedClass;
    probe = newProbe;
    nextStop = newProbe == null ? newLimit : 0;
    pausedBytes = newProbe == null ? 0 : newProbe.allocatedBytes();
    operations = 0;
    onOtherThreads = 0;
    pauses = 0;
    isRandom = false;
    usesThreads = false;
    limit = newLimit;
    caller = Thread.currentThread();
    counted = caller;
  }

  /** Returns the operations since {@link #begin}. */
  public static synchronized long end() {
    counted = null;
    caller = null;
    return operations + onOtherThreads;
  }

  /** For a library's code, which the host's own threads run too. */
  public static void add(int count) {
    if (Thread.currentThread() == counted) {
      operations += count;
      libraryOperations[currentBlock] += count;
    }
  }

  /**
   * For the elements of an array that the solver makes, which a solver with a spare array saves.
   */
  public static void addNew(int count) {
    if (Thread.currentThread() == counted) {
      newElements += count;
      add(count);
    }
  }

  /**
   * For the solver's own code. Only here does the limit end the call, so no library is left half
   * way.
   */
  public static void addBlock(int block, int length) {
    if (Thread.currentThread() != counted) {
      addElsewhere(block, length);
      return;
    }
    executions[block]++;
    currentBlock = block;
    if ((operations += length) > nextStop) {
      stop();
    }
  }

  private static void stop() {
    if (operations > limit) {
      throw PAST_LIMIT;
    }
    Probe watching = probe;
    if (watching != null) {
      pause();
      nextStop =
          Math.min(limit, operations + watching.look(operations, pausedAtBytes - pausedBytes));
      resume();
    }
  }

  private static synchronized void addElsewhere(int block, int length) {
    if (caller != null && Thread.currentThread() != caller) {
      usesThreads = true;
      executions[block]++;
      onOtherThreads += length;
    }
  }

  /** Begins a method of the solver's. */
  public static void enter() {
    if (Thread.currentThread() == counted) {
      if (depth == callers.length) {
        pause();
        int[] longer = new int[2 * depth];
        System.arraycopy(callers, 0, longer, 0, depth);
        callers = longer;
        resume();
      }
      callers[depth++] = currentBlock;
      maxDepth = Math.max(maxDepth, depth);
    }
  }

  /** Ends such a method, so that a library which called it is again charged to its own caller. */
  public static void exit() {
    if (Thread.currentThread() == counted && depth > 0) {
      currentBlock = callers[--depth];
    }
  }

  /** Counts each element of a new array, and of any arrays in it. */
  public static void addElements(Object array, int dimensions) {
    add(Array.getLength(array));
    if (dimensions > 1) {
      for (Object inner : (Object[]) array) {
        addElements(inner, dimensions - 1);
      }
    }
  }

  /** The JDK's enums keep their codes, since they were in tables before the agent started. */
  @SuppressWarnings("EnumOrdinal") // Any number that is the same in every run would do.
  public static int hashOf(Enum<?> constant) {
    return constant.getDeclaringClass().getClassLoader() == null
        ? System.identityHashCode(constant)
        : constant.ordinal();
  }

  public static void pause() {
    if (Thread.currentThread() == caller) {
      counted = null;
      if (pauses++ == 0 && probe != null) {
        pausedAtBytes = probe.allocatedBytes();
      }
    }
  }

  public static void resume() {
    if (Thread.currentThread() == caller) {
      if (pauses == 1 && probe != null) {
        pausedBytes += probe.allocatedBytes() - pausedAtBytes;
      }
      counted = --pauses == 0 ? caller : null;
    }
  }

  public static void markRandom() {
    isRandom |= Thread.currentThread() == counted;
  }

  public static void markThreads() {
    usesThreads |= Thread.currentThread() == counted;
  }

  /** For a method that could not be rewritten, when it is called. */
  public static void markIncomplete() {
    isIncomplete |= Thread.currentThread() == counted;
  }

  /** For a class that could not be rewritten at all, and so may run unseen in any later call. */
  public static void markUncountedClass() {
    hasUncountedClass = true;
    isIncomplete = true;
  }

  public static long executions(int block) {
    return executions[block];
  }

  public static long libraryOperations(int block) {
    return libraryOperations[block];
  }

  public static int maxDepth() {
    return maxDepth;
  }

  public static long newElements() {
    return newElements;
  }

  /**
   * Returns the part of the thread's allocated bytes that came before the call, or in its pauses.
   */
  public static long bytesNotCounted() {
    return pausedBytes;
  }

  public static boolean isRandom() {
    return isRandom;
  }

  public static synchronized boolean usesThreads() {
    return usesThreads;
  }

  public static boolean isIncomplete() {
    return isIncomplete;
  }
}
