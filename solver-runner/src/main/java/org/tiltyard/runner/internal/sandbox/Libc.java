package org.tiltyard.runner.internal.sandbox;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.jna.Library;
import com.sun.jna.Native;
import java.io.IOException;

/** The functions of Linux's C library that confinement needs. An array stands for a struct. */
interface Libc extends Library {
  /** Opens a file only to name it, so that nothing is read and nothing can block. */
  int O_PATH = 0x200000;

  int syscall(long number, Object... arguments);

  int prctl(int option, Object... arguments);

  int ioctl(int descriptor, long request, Object... arguments);

  int capget(int[] header, int[] sets);

  int capset(int[] header, int[] sets);

  int poll(int[] descriptors, long count, int timeout);

  int open(String path, int flags);

  int close(int descriptor);

  /** Returns a function's result, unless that tells of a failure. */
  @CanIgnoreReturnValue
  static int checked(int result) throws IOException {
    if (result < 0) {
      throw new IOException("confining a process failed with error " + Native.getLastError());
    }
    return result;
  }
}
