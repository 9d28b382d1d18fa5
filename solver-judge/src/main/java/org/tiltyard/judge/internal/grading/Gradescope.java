package org.tiltyard.judge.internal.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarFile;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.Assignment;
import org.tiltyard.judge.internal.assignment.AssignmentFile;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.SubmissionFolder;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.CleanUp;

/** Makes Gradescope's autograder zip, and the results that its script writes. */
public final class Gradescope {
  private static final String EXTRA_CASES = "extra-cases.jsonl";

  /** Gradescope's usual container has half a core. */
  private static final double SLOWNESS = 2;

  /** What a container has unless it is given more, and what the judge itself takes of that. */
  private static final int USUAL_MEGABYTES = 768;

  private static final int JUDGE_MEGABYTES = 256;

  /**
   * Gradescope stops a run at its limit and then shows no results at all, so ours ends this much
   * sooner.
   */
  private static final int SPARE_SECONDS = 40;

  private static final int SECONDS_TO_REPORT = 20;

  private Gradescope() {}

  /** Returns what the instructor must set on Gradescope for the zip to work. */
  public static List<String> settings(Assignment assignment, int minutes) {
    List<String> settings =
        Lists.newArrayList(
            "note: on Gradescope choose an Ubuntu 22.04 or newer base image, and a timeout of "
                + minutes
                + " minutes");
    int needed = assignment.limits().processMegabytes() + JUDGE_MEGABYTES;
    if (needed > USUAL_MEGABYTES) {
      settings.add(
          "warning: a container has "
              + USUAL_MEGABYTES
              + " MB of memory by default, and this assignment needs "
              + needed
              + " MB; choose a larger one in the autograder's settings");
    }
    assignment.weakSeedWarning().ifPresent(warning -> settings.add("warning: " + warning));
    return settings;
  }

  /**
   * Returns the zip.
   *
   * @param jar the application, with its {@code lib} folder beside it
   * @param minutes the timeout that is set on Gradescope
   */
  public static byte[] zip(Assignment assignment, Path jar, int minutes) throws IOException {
    double timeFactor = Math.min(100, assignment.limits().timeFactor() * SLOWNESS);
    ObjectNode json = AssignmentFile.toJson(assignment);
    json.put("time_factor", timeFactor).put("java", javaRelease(assignment));
    if (!assignment.extraCases().isEmpty()) {
      json.put("extra_cases", EXTRA_CASES);
    }
    byte[] extraCases = String.join("\n", assignment.extraCases()).getBytes(UTF_8);

    // Only the JDK's zip file system can make an entry executable, and it needs a file.
    Path folder = CleanUp.newFolder();
    Path draft = folder.resolve("autograder.zip");
    try (FileSystem archive =
        FileSystems.newFileSystem(
            draft, Map.of("create", "true", "enablePosixFileAttributes", "true"))) {
      for (String name : List.of("setup.sh", "run_autograder")) {
        String script =
            Resources.toString(Resources.getResource(Gradescope.class, name), UTF_8)
                .replace("seconds=560", "seconds=" + (60 * minutes - SPARE_SECONDS))
                .replace("--minutes 10", "--minutes " + minutes)
                .replace("openjdk-17", "openjdk-" + jdkFor(javaRelease(assignment)));
        add(archive, name, script.getBytes(UTF_8), "rwxr-xr-x");
      }
      add(archive, "private/assignment.json", json.toString().getBytes(UTF_8), "rw-------");
      add(archive, "private/" + EXTRA_CASES, extraCases, "rw-------");
      add(archive, "tiltyard/tiltyard.jar", Files.readAllBytes(jar), "rw-r--r--");
      for (String library : librariesOf(jar)) {
        byte[] content = Files.readAllBytes(jar.resolveSibling(library));
        add(archive, "tiltyard/" + library, content, "rw-r--r--");
      }
    }
    byte[] zip = Files.readAllBytes(draft);
    CleanUp.delete(folder);
    return zip;
  }

  /** With no assignment file, this machine's JDK says nothing of what the students have. */
  private static int javaRelease(Assignment assignment) {
    return assignment.files().isEmpty() ? Assignment.USUAL_JAVA : assignment.limits().javaRelease();
  }

  /** Ubuntu has only the releases with long-term support. */
  private static int jdkFor(int release) {
    return release <= 17 ? 17 : release <= 21 ? 21 : 25;
  }

  /** Leaves out the built-in solvers, which the autograder has no use for. */
  private static List<String> librariesOf(Path jar) throws IOException {
    try (JarFile application = new JarFile(jar.toFile())) {
      return Splitter.on(' ')
          .splitToStream(application.getManifest().getMainAttributes().getValue("Class-Path"))
          .filter(library -> !library.matches("lib/solver-(naive|jump|chase)-.*"))
          .toList();
    }
  }

  private static void add(FileSystem archive, String name, byte[] content, String permissions)
      throws IOException {
    Path entry = archive.getPath("/" + name);
    Files.createDirectories(requireNonNull(entry.getParent()));
    Files.setPosixFilePermissions(
        Files.write(entry, content), PosixFilePermissions.fromString(permissions));
  }

  /** Judges a submission well within Gradescope's timeout, and returns {@code results.json}. */
  public static String grade(Assignment assignment, Path submission, int minutes)
      throws IOException, InterruptedException {
    Instant deadline = Instant.now().plusSeconds(60L * minutes - SPARE_SECONDS - SECONDS_TO_REPORT);
    Rubric rubric = assignment.withLimits(assignment.limits().until(deadline)).rubric();
    List<Report> reports = new ArrayList<>();
    // Other containers may share the machine, so a time-out gets its second try here too.
    GradingRun.grade(
        rubric.judge(),
        SubmissionFolder.group(List.of(submission), Optional.empty(), Roster.NONE),
        1,
        (work, found) -> reports.addAll(rubric.bestFirst(found)));
    Report report = reports.get(0);
    List<JsonLine> tests = new ArrayList<>();
    for (GroupResult group : report.groups()) {
      tests.add(
          new JsonLine()
              .with("name", group.name())
              .with("score", Rubric.rounded(rubric.points(group)))
              .with("max_score", Rubric.rounded(rubric.weight(group.name())))
              .with("status", group.verdict() == Verdict.AC ? "passed" : "failed")
              .with(
                  "output",
                  (group.verdictInWords()
                          + ", "
                          + group.passed()
                          + " of "
                          + group.cases()
                          + " cases\n"
                          + group.detail())
                      .strip())
              .with("output_format", "text")
              .with("visibility", "visible"));
    }
    return new JsonLine()
        .with("score", Rubric.rounded(rubric.points(report)))
        .with("output", rubric.feedback(reports))
        .with("output_format", "text")
        .with("stdout_visibility", "hidden")
        .with("tests", tests)
        .with("leaderboard", leaderboard(rubric, report))
        .toString();
  }

  /**
   * Gradescope shows it only where the instructor turns it on. A quick wrong solver gets no time.
   */
  private static List<JsonLine> leaderboard(Rubric rubric, Report report) {
    List<JsonLine> columns =
        Lists.newArrayList(
            new JsonLine()
                .with("name", "Score")
                .with("value", Rubric.rounded(rubric.points(report))));
    if (report.groups().stream().allMatch(group -> group.verdict() == Verdict.AC)) {
      columns.add(
          new JsonLine()
              .with("name", "Processor seconds")
              .with("value", Rubric.rounded(report.seconds()))
              .with("order", "asc"));
    }
    return columns;
  }
}
