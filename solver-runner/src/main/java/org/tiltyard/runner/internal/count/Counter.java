package org.tiltyard.runner.internal.count;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/**
 * What the rewritten classes call. It is on the boot class path, so that the JDK's classes can
 * reach it, and it uses no class that is counted.
 */
public final class Counter {
  /** The thread of the call, or null between calls and during a pause. */
  private static @Nullable Thread counted;

  private static @Nullable Thread caller;
  private static int pauses;
  private static long operations;
  private static long limit;
  private static long onOtherThreads;
  private static boolean isRandom;
  private static boolean usesThreads;
  private static boolean isIncomplete;

  /** An error, so that a solver's own handlers let it pass. */
  @SuppressWarnings(
      "StaticAssignmentOfThrowable") // Making one during a call would run counted code.
  private static final Error PAST_LIMIT = new Error("past the limit of operations");

  private Counter() {}

  public static synchronized void begin(long newLimit) {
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
    }
  }

  /**
   * For the solver's own code. Only here does the limit end the call, so no library is left half
   * way.
   */
  public static void addOwn(int count) {
    if (Thread.currentThread() != counted) {
      addElsewhere(count);
    } else if ((operations += count) > limit) {
      throw PAST_LIMIT;
    }
  }

  private static synchronized void addElsewhere(int count) {
    if (caller != null && Thread.currentThread() != caller) {
      usesThreads = true;
      onOtherThreads += count;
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
      pauses++;
      counted = null;
    }
  }

  public static void resume() {
    if (Thread.currentThread() == caller && --pauses == 0) {
      counted = caller;
    }
  }

  public static void markRandom() {
    isRandom |= Thread.currentThread() == counted;
  }

  public static void markThreads() {
    usesThreads |= Thread.currentThread() == counted;
  }

  public static void markIncomplete() {
    isIncomplete = true;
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
