package org.tiltyard.runner.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Lists;
import com.sun.jna.Native;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A C++ program makes each system call on a scratch file that it may read. It takes the calls'
 * numbers from the system's headers, and runs under Landlock's first version, which stops least.
 */
class SeccompFilterIT {
  private static final String PROGRAM =
      """
      #include <cerrno>
      #include <cstdio>
      #include <fcntl.h>
      #include <linux/fs.h>
      #include <sys/socket.h>
      #include <sys/syscall.h>
      #include <unistd.h>
      #define TRY(...) printf("%s: %d\\n", #__VA_ARGS__, syscall(__VA_ARGS__) < 0 ? errno : 0)
      int main(int, char** words) {
        const char* path = words[1];
        int file = open(path, O_RDONLY), name = open(path, O_PATH), pair[2];
        long zeros[16] = {}, flags = FS_NODUMP_FL, value[2] = {(long) "x", 1};
        if (file < 0) return 1;
        BODY
      }
      """;

  @TempDir Path folder;
  private Path own;
  private Path outside;
  private Landlock oldest;

  @BeforeEach
  void needsLandlock() throws IOException {
    assumeTrue(System.getProperty("os.name").equals("Linux") && Landlock.load().isPresent());
    assumeTrue(!Runtimes.onPath("c++").isEmpty());
    oldest = new Landlock(Native.load("c", Libc.class), 1);
    own = Files.createDirectory(folder.resolve("own"));
    outside = Files.writeString(folder.resolve("outside"), "kept");
  }

  private static String finish(Process process) throws Exception {
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed;
  }

  private ProcessBuilder command(String... words) {
    return new ProcessBuilder(Lists.newArrayList(words))
        .directory(own.toFile())
        .redirectErrorStream(true);
  }

  private String confined(String... words) throws Exception {
    List<Path> readable = new ArrayList<>(Runtimes.ofSystem());
    readable.add(outside);
    return finish(oldest.start(command(words), Access.of(readable, List.of(own), List.of())));
  }

  private List<String> run(String body) throws Exception {
    Files.writeString(own.resolve("main.cpp"), PROGRAM.replace("BODY", body));
    finish(command("c++", "-o", "main", "main.cpp").start());
    return confined("./main", outside.toString()).lines().toList();
  }

  /** Any change to a file's metadata also sets its ctime. */
  private Map<String, Object> metadata() throws IOException {
    return Files.readAttributes(outside, "unix:mode,uid,gid,size,lastModifiedTime,ctime");
  }

  @Test
  void noCallChangesAFileOutside() throws Exception {
    Map<String, Object> before = metadata();

    List<String> results =
        run(
            """
            symlink(path, "link");
            for (int mode = 0600; mode <= 0700; mode += 0100) {
              TRY(SYS_fchmod, file, mode);
              TRY(SYS_fchmodat, AT_FDCWD, path, mode);
              TRY(SYS_fchmodat, AT_FDCWD, "link", mode);
              TRY(452, name, "", mode, AT_EMPTY_PATH);
            }
            TRY(SYS_fchown, file, getuid(), getgid());
            TRY(SYS_fchownat, name, "", getuid(), getgid(), AT_EMPTY_PATH);
            TRY(SYS_utimensat, AT_FDCWD, path, zeros, 0);
            TRY(SYS_utimensat, file, 0, 0, 0);
            TRY(SYS_setxattr, path, "user.a", "x", 1, 0);
            TRY(SYS_lsetxattr, path, "user.b", "x", 1, 0);
            TRY(SYS_fsetxattr, file, "user.c", "x", 1, 0);
            TRY(463, AT_FDCWD, path, 0, "user.d", value, 16L);
            TRY(469, AT_FDCWD, path, zeros, 24L, 0);
            TRY(SYS_ioctl, file, FS_IOC_SETFLAGS, &flags);
            TRY(SYS_ioctl, file, FS_IOC_FSSETXATTR, zeros);
            TRY(SYS_truncate, path, 0L);
            TRY(SYS_openat, AT_FDCWD, path, O_RDONLY | O_TRUNC);
            TRY(SYS_openat, AT_FDCWD, path, O_ACCMODE | O_TRUNC);
            #ifdef __x86_64__
            TRY(SYS_chmod, path, 0600);
            TRY(SYS_chmod, path, 0700);
            TRY(SYS_chown, path, getuid(), getgid());
            TRY(SYS_lchown, path, getuid(), getgid());
            TRY(SYS_utime, path, 0);
            TRY(SYS_utimes, path, 0);
            TRY(SYS_futimesat, AT_FDCWD, path, 0);
            TRY(SYS_open, path, O_RDONLY | O_TRUNC);
            TRY(0x40000000 | SYS_fchmod, file, 0600);
            // This is the 32-bit fchmod. A kernel without such calls ends the child.
            int number = 94;
            if (fork() == 0) {
              asm volatile("int $0x80" : "+a"(number) : "b"(file), "c"(0600));
              _exit(0);
            }
            #endif
            """);

    assertThat(results).hasSizeGreaterThan(20);
    assertThat(metadata()).isEqualTo(before);
  }

  @Test
  void noAttributeIsRemoved() throws Exception {
    assertThat(
            run(
                """
                TRY(SYS_removexattr, path, "user.a");
                TRY(SYS_lremovexattr, path, "user.a");
                TRY(SYS_fremovexattr, file, "user.a");
                """))
        .hasSize(3)
        .allMatch(line -> line.endsWith(": 95"));
  }

  @Test
  void noSocketOfAnyFamilyOrProtocolIsMade() throws Exception {
    assertThat(
            run(
                """
                for (int family = 0; family < 64; family++) {
                  for (int type = 1; type <= 10; type++) {
                    TRY(SYS_socket, family, type, 0);
                    if (family != AF_UNIX || (type != SOCK_STREAM && type != SOCK_SEQPACKET)) {
                      TRY(SYS_socketpair, family, type, 0, pair);
                    }
                  }
                }
                TRY(SYS_socket, AF_INET, SOCK_STREAM, 262);
                """))
        .hasSize(2 * 640 - 1)
        .allMatch(line -> line.endsWith(": 13"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SYS_socketpair, AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair: 0",
        "SYS_io_uring_setup, 1, zeros: 38",
        "SYS_seccomp, 1, 8, zeros: 13"
      })
  void aCallGetsItsAnswer(String callAndError) throws Exception {
    assertThat(run("TRY(" + callAndError.replaceFirst(":.*", ");"))).containsExactly(callAndError);
  }

  @Test
  void rootKeepsOnlyThreeCapabilities() throws Exception {
    assertThat(
            run(
                """
                unsigned header[2] = {0x20080522, 0}, sets[6];
                if (syscall(SYS_capget, header, sets) == 0) printf("%x", sets[1] & ~0xC2 | sets[4]);
                """))
        .containsExactly("0");
  }

  @Test
  void aRefusedMoveIsRecognisedOnlyUnderTheFirstVersion() throws Exception {
    String printed = confined("sh", "-c", "mkdir in; echo >a; LC_ALL=C ln a in/a; true");

    assertThat(oldest.refusedAMoveIn(printed)).as(printed).isTrue();
    assertThat(oldest.refusedAMoveIn("error: expected ';'")).isFalse();
    assertThat(new Landlock(Native.load("c", Libc.class), 2).refusedAMoveIn(printed)).isFalse();
  }
}
