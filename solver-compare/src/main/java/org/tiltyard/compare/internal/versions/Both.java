package org.tiltyard.compare.internal.versions;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.tiltyard.runner.internal.Fault;

/** Does untimed work on both versions at once. */
public final class Both {
  private Both() {}

  /** The work on one of them. */
  public interface Work<T, R> {
    R on(T one) throws Fault, IOException;
  }

  public static <T, R> List<R> map(List<T> pair, Work<T, R> work) throws Fault, IOException {
    List<FutureTask<R>> tasks =
        pair.stream().map(one -> new FutureTask<>(() -> work.on(one))).toList();
    List<Thread> threads = tasks.stream().map(Thread::new).toList();
    threads.forEach(Thread::start);
    threads.forEach(Uninterruptibles::joinUninterruptibly);
    try {
      return List.of(
          Uninterruptibles.getUninterruptibly(tasks.get(0)),
          Uninterruptibles.getUninterruptibly(tasks.get(1)));
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNull(e.getCause());
      Throwables.throwIfInstanceOf(cause, Fault.class);
      Throwables.throwIfInstanceOf(cause, IOException.class);
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    }
  }
}
