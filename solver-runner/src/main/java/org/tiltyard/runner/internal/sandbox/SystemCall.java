package org.tiltyard.runner.internal.sandbox;

import com.sun.jna.Platform;

/**
 * The system calls that the {@link SeccompFilter} names, numbered for x86-64 and for AArch64. The
 * filter takes ranges of them, so calls of one kind stand together.
 */
enum SystemCall {
  SOCKET(41, 198),
  SOCKETPAIR(53, 199),
  CHMOD(90),
  FCHMOD(91, 52),
  FCHMODAT(268, 53),
  FCHMODAT2(452, 452),
  CHOWN(92),
  FCHOWN(93, 55),
  LCHOWN(94),
  FCHOWNAT(260, 54),
  UTIME(132),
  UTIMES(235),
  FUTIMESAT(261),
  UTIMENSAT(280, 88),
  SETXATTR(188, 5),
  LSETXATTR(189, 6),
  FSETXATTR(190, 7),
  REMOVEXATTR(197, 14),
  LREMOVEXATTR(198, 15),
  FREMOVEXATTR(199, 16),
  SETXATTRAT(463, 463),
  TRUNCATE(76, 45),
  OPEN(2),
  OPENAT(257, 56),
  OPENAT2(437, 437),
  IOCTL(16, 29),
  IO_URING_SETUP(425, 425),
  SECCOMP(317, 277);

  /** This processor's {@code AUDIT_ARCH} value, or 0 if its numbers are not known here. */
  static final int ARCHITECTURE =
      switch (Platform.ARCH) {
        case "x86-64" -> 0xC000003E;
        case "aarch64" -> 0xC00000B7;
        default -> 0;
      };

  /** The number on this processor, or -1 if it has no such call. */
  final int number;

  /** AArch64 lacks the older calls. */
  SystemCall(int onIntel) {
    this(onIntel, -1);
  }

  SystemCall(int onIntel, int onArm) {
    number = Platform.isARM() ? onArm : onIntel;
  }
}
