package org.tiltyard.runner.internal.sandbox;

import static org.tiltyard.runner.internal.sandbox.Libc.checked;

import com.google.common.primitives.Longs;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;

/**
 * Stops the system calls that Landlock lets through: those that make a socket, and those that
 * change a file's mode, owner, times or attributes. A filter sees no paths, so it treats every file
 * alike. It is a program in classic BPF, in which the first rule that fits gives the answer.
 */
final class SeccompFilter {
  private static final long SET_FILTER = 1;
  private static final long ASK_FOR_ANSWER = 2;
  private static final int NEW_LISTENER = 8;

  /** Without this flag, older kernels slow a filtered process down to guard it from Spectre. */
  private static final long KEEP_SPEED = 4;

  private static final int ALLOW = 0x7FFF0000;
  private static final int ASK_LISTENER = 0x7FC00000;

  /** The call is skipped and returns the error in the low bits, where 0 is success. */
  private static final int SKIP = 0x00050000;

  private static final int EACCES = SKIP | 13;
  private static final int ENOTTY = SKIP | 25;
  private static final int ENOSYS = SKIP | 38;
  private static final int ENOTSUP = SKIP | 95;

  private static final int LOAD = 0x20;
  private static final int AND = 0x54;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_AT_LEAST = 0x35;
  private static final int RETURN = 0x06;

  /** These are offsets in the kernel's {@code struct seccomp_data}. */
  private static final int NUMBER = 0;

  private static final int ARCHITECTURE = 4;
  private static final int ARGUMENTS = 16;

  private static final int S_IXUSR = 0b1_000_000;
  private static final int O_ACCMODE = 3;
  private static final int O_TRUNC = 0x200;
  private static final int AF_UNIX = 1;
  private static final int SOCK_STREAM = 1;
  private static final int SOCK_SEQPACKET = 5;
  private static final int SOCK_TYPE_MASK = 0xF;

  /** FIONREAD, FIONBIO, FIONCLEX and FIOCLEX concern only the descriptor, and not its file. */
  private static final List<Integer> HARMLESS_IOCTLS = List.of(0x541B, 0x5421, 0x5450, 0x5451);

  private final List<Long> program = new ArrayList<>();

  private SeccompFilter(int answerToMakingExecutable, boolean guardsTruncation) {
    refuseUnknownCalls();
    refuseSockets();
    keepMetadata(answerToMakingExecutable);
    if (guardsTruncation) {
      refuseTruncation();
    }
    add(RETURN, ALLOW, 0, 0);
  }

  static boolean isAvailable(Libc libc) {
    return SystemCall.ARCHITECTURE != 0
        && libc.syscall(SystemCall.SECCOMP.number, ASK_FOR_ANSWER, 0L, new int[] {SKIP}) == 0;
  }

  /**
   * Filters the calling thread and all that it starts. Returns the descriptor for {@link
   * ExecutableFiles#serve}, or none where the kernel gives none: a process can have only one
   * listener, and a container's manager may be that one.
   */
  static OptionalInt install(Libc libc, boolean guardsTruncation) throws IOException {
    int listener = new SeccompFilter(ASK_LISTENER, guardsTruncation).load(libc, NEW_LISTENER);
    if (listener >= 0) {
      return OptionalInt.of(listener);
    }
    checked(new SeccompFilter(SKIP, guardsTruncation).load(libc, 0));
    return OptionalInt.empty();
  }

  private int load(Libc libc, int flags) {
    try (Memory code = new Memory(8L * program.size())) {
      code.write(0, Longs.toArray(program), 0, program.size());
      long[] lengthAndAddress = {program.size(), Pointer.nativeValue(code)};
      return libc.syscall(
          SystemCall.SECCOMP.number, SET_FILTER, KEEP_SPEED | flags, lengthAndAddress);
    }
  }

  /** Programs take ENOSYS to mean an older kernel, and fall back on the calls that are filtered. */
  private void refuseUnknownCalls() {
    // A 32-bit call has another numbering.
    add(LOAD, ARCHITECTURE, 0, 0);
    add(IF_EQUAL, SystemCall.ARCHITECTURE, 1, 0);
    add(RETURN, ENOSYS, 0, 0);
    // From here on lie setxattrat, file_setattr, all of x32, and whatever Linux adds later.
    add(LOAD, NUMBER, 0, 0);
    add(IF_AT_LEAST, SystemCall.SETXATTRAT.number, 0, 1);
    add(RETURN, ENOSYS, 0, 0);
    // No filter sees the work that a ring does, or a call that the process's own listener permits.
    answer(SystemCall.IO_URING_SETUP, ENOSYS);
    answerIf(SystemCall.SECCOMP, 1, NEW_LISTENER, NEW_LISTENER, EACCES);
  }

  /** A connected pair serves as a pipe. A pair for datagrams could still send to any address. */
  private void refuseSockets() {
    answer(SystemCall.SOCKET, EACCES);
    answerUnless(SystemCall.SOCKETPAIR, 0, AF_UNIX, EACCES);
    answerIf(SystemCall.SOCKETPAIR, 1, SOCK_TYPE_MASK, SOCK_STREAM, ALLOW);
    answerIf(SystemCall.SOCKETPAIR, 1, SOCK_TYPE_MASK, SOCK_SEQPACKET, ALLOW);
    answer(SystemCall.SOCKETPAIR, EACCES);
  }

  /** Tools such as cp and tar give up if they cannot set a mode, an owner or a time. */
  private void keepMetadata(int answerToMakingExecutable) {
    answerIf(SystemCall.CHMOD, 1, S_IXUSR, S_IXUSR, answerToMakingExecutable);
    answerIf(SystemCall.FCHMOD, 1, S_IXUSR, S_IXUSR, answerToMakingExecutable);
    answerIf(SystemCall.FCHMODAT, 2, S_IXUSR, S_IXUSR, answerToMakingExecutable);
    answerIf(SystemCall.FCHMODAT2, 2, S_IXUSR, S_IXUSR, answerToMakingExecutable);
    EnumSet.range(SystemCall.CHMOD, SystemCall.UTIMENSAT).forEach(call -> answer(call, SKIP));
    EnumSet.range(SystemCall.SETXATTR, SystemCall.FREMOVEXATTR)
        .forEach(call -> answer(call, ENOTSUP));
    // File systems have many requests like chattr's, which work on a file that is open for reading.
    HARMLESS_IOCTLS.forEach(request -> answerIf(SystemCall.IOCTL, 1, ~0, request, ALLOW));
    answer(SystemCall.IOCTL, ENOTTY);
  }

  /** Opening empties a file even in the two access modes, 0 and 3, that do not ask to write. */
  private void refuseTruncation() {
    answer(SystemCall.TRUNCATE, EACCES);
    answer(SystemCall.OPENAT2, ENOSYS);
    for (int mode : List.of(0, O_ACCMODE)) {
      answerIf(SystemCall.OPEN, 1, O_TRUNC | O_ACCMODE, O_TRUNC | mode, EACCES);
      answerIf(SystemCall.OPENAT, 2, O_TRUNC | O_ACCMODE, O_TRUNC | mode, EACCES);
    }
  }

  private void answer(SystemCall call, int answer) {
    add(LOAD, NUMBER, 0, 0);
    add(IF_EQUAL, call.number, 0, 1);
    add(RETURN, answer, 0, 0);
  }

  /** Answers the call only if the masked bits of that argument, counted from 0, have the value. */
  private void answerIf(SystemCall call, int argument, int mask, int value, int answer) {
    add(LOAD, NUMBER, 0, 0);
    add(IF_EQUAL, call.number, 0, 4);
    add(LOAD, ARGUMENTS + 8 * argument, 0, 0);
    add(AND, mask, 0, 0);
    add(IF_EQUAL, value, 0, 1);
    add(RETURN, answer, 0, 0);
  }

  private void answerUnless(SystemCall call, int argument, int value, int answer) {
    add(LOAD, NUMBER, 0, 0);
    add(IF_EQUAL, call.number, 0, 3);
    add(LOAD, ARGUMENTS + 8 * argument, 0, 0);
    add(IF_EQUAL, value, 1, 0);
    add(RETURN, answer, 0, 0);
  }

  /** Adds a {@code struct sock_filter}. A test skips as many instructions as its outcome says. */
  private void add(int operation, int operand, long skipIfTrue, long skipIfFalse) {
    program.add((long) operand << 32 | skipIfFalse << 24 | skipIfTrue << 16 | operation);
  }
}
