package org.tiltyard.judge.internal.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.submission.DownloadName;
import org.tiltyard.runner.internal.submission.SubmittedFiles;

/**
 * What one student or group handed in.
 *
 * @param readings what its name says; there are two if that is in doubt
 * @param parts files and folders that belong together
 * @param replaced the names of earlier uploads, which these files replace
 * @param isLate whether a file's name says so
 */
public record Submission(
    List<DownloadName> readings, List<Path> parts, List<String> replaced, boolean isLate) {
  public String id() {
    return readings.get(0).id();
  }

  /** Returns the student's or the group's name, if the files tell it. */
  public String name() {
    return readings.get(0).name();
  }

  /** Returns false for a link or a text. */
  public boolean hasFiles() {
    return readings.get(0).isUpload();
  }

  /** Returns the files' names, which no other submission in the folder has. */
  public String label() {
    return parts.stream().map(part -> String.valueOf(part.getFileName())).collect(joining(" + "));
  }

  /** Returns a hash of the files' names and contents, or nothing if they cannot be read. */
  public String fingerprint() throws IOException {
    Hasher hash = Hashing.sha256().newHasher();
    for (Path part : parts) {
      try {
        for (Path file : SubmittedFiles.under(part)) {
          hash.putString(part.toRealPath().relativize(file) + "\0" + Files.size(file) + "\0", UTF_8)
              .putBytes(Files.readAllBytes(file));
        }
      } catch (Fault tooLarge) {
        hash.putString(tooLarge.explanation(), UTF_8);
      } catch (NoSuchFileException | AccessDeniedException unreadable) {
        return "";
      }
    }
    return hash.hash().toString();
  }
}
