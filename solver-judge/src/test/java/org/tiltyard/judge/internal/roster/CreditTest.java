package org.tiltyard.judge.internal.roster;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** In the rosters a slash ends a row. */
class CreditTest {
  private static final String CANVAS =
      "Student,ID,SIS User ID,SIS Login ID,Section/    Points Possible,,,,/\"One,"
          + " Alpha\",13,14,aone,A/\"Two, Beta\",103,2,btwo,A/\"Student, Test\",999,,f00d,A";
  private static final String CANVAS_GROUPS =
      "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id/Alpha"
          + " One,2,103,a,A,Team 1,5,/Beta Two,103,7,b,A,Team_2,6,/Gamma Three,104,8,c,A,Team_2,6,";
  private static final String MOODLE =
      "First name,Last name,ID number,Institution,Department,Email"
          + " address/Alpha,One,,,,a1@example.org/Alpha,One,,,,a2@example.org/Gamma,Three,1003,,,g@example.org";
  private static final String WORKSHEET =
      "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade/Participant 7,Alpha"
          + " One,a@example.org,,Team B,,10/Participant 8,Beta Two,b@example.org,,Team"
          + " A,,10/Participant 9,Beta Two,c@example.org,,Team A,,10";

  @TempDir Path folder;

  private Roster roster(String table, String idColumn) throws IOException {
    return Roster.read(
        Files.writeString(folder.resolve("roster.csv"), table.replace('/', '\n')),
        Optional.ofNullable(idColumn));
  }

  private List<Submission> submissions(Roster roster, String files) throws IOException {
    Path in = Files.createDirectory(folder.resolve("in"));
    for (String file : Splitter.on('|').split(files)) {
      Files.writeString(in.resolve(file), file.contains("twin") ? "" : file);
    }
    return SubmissionFolder.group(MoreFiles.listFiles(in), Optional.empty(), roster);
  }

  static Stream<Arguments> downloads() {
    return Stream.of(
        arguments(CANVAS, "onealpha_13_503_a.py|onealpha_13_504_b.py", "13"),
        arguments(CANVAS, "twobeta_LATE_13_503_a.py", "13"),
        arguments(CANVAS, "onealpha_14_503_a.py", "not on the roster"),
        arguments(CANVAS, "onealpha_13_503_2026_a.py", "13"),
        arguments(CANVAS, "team_2_103_9002_solution.py", "103"),
        arguments(CANVAS, "twobeta_103_link.html", "103"),
        arguments(CANVAS, "studenttest_999_1_a.py", "not on the roster"),
        arguments(CANVAS, "anon_Ab3xK_9001_solution.py|anon_Ab3xK_9002_helper.py", "anonymous"),
        arguments(CANVAS, "LATE_anon_q7Rt2_9003_solution.py", "anonymous"),
        arguments(CANVAS, "aone.py", "13"),
        arguments(CANVAS_GROUPS, "team_2_103_9002_solution.py", "103 104"),
        arguments(CANVAS_GROUPS, "twobeta_103_9002_solution.py", "103"),
        arguments(CANVAS_GROUPS, "team1_103_9002_solution.py", "ambiguous"),
        arguments(CANVAS_GROUPS, "owls_2_103_9002_solution.py", "ambiguous"),
        arguments(MOODLE, "Alpha One_1003_assignsubmission_file", "ambiguous"),
        arguments(
            MOODLE,
            "Gamma Three_5_assignsubmission_file_a.py|Gamma Three_5_assignsubmission_file_b.py",
            "1003"),
        arguments(MOODLE, "Participant_1003_assignsubmission_file", "anonymous"),
        arguments(MOODLE, "a2.py", "a2@example.org"),
        arguments(WORKSHEET, "Team A_7_assignsubmission_file", "8 9"),
        arguments(WORKSHEET, "Team C_7_assignsubmission_file", "ambiguous"),
        arguments(
            WORKSHEET,
            "Beta Two_9_assignsubmission_file|Beta Two_9_assignsubmission_onlinetext",
            "9"),
        arguments(WORKSHEET, "Team B-Alpha One_7_assignsubmission_file_", "7"),
        arguments(WORKSHEET, "Participant_8_assignsubmission_file", "8"),
        arguments(WORKSHEET, "Alpha One_70_assignsubmission_file", "not on the roster"),
        arguments(
            "First Name,Last Name,SID,Email,Role/Alpha,One,1001,a@example.org,Student",
            "1001.py",
            "1001"),
        arguments("Name,NetID,Email/Alpha One,1001,a@example.org", "1001.py", "1001"),
        arguments("Name,NetID,Email/Alpha One,ao12,a@example.org", "onealpha_13_5_a.py", "ao12"),
        arguments("1001,Alpha One,Student/1002,Beta Two,Student", "1001.py", "1001"),
        arguments("Alpha One,1001/Beta Two,1002", "1001.py", "1001"),
        arguments("Matrikelnummer;Nachname;Vorname/1001;One;Alpha", "1001.py", "1001"),
        arguments("Kennziffer;Familie/1001;One", "1001.py", "1001"),
        arguments("id,name/1001,Alpha One", "001001.py", "1001"),
        arguments("id,name/twin,Alpha One", "twin.py|twin (1).py", "twin"),
        arguments("id,name/1,Alpha One/2,Alpha One", "alpha_one.py", "ambiguous"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("downloads")
  void creditsTheRightStudentsOrNoOne(String table, String files, String credited)
      throws IOException {
    Roster roster = roster(table, null);

    Credit credit = Credit.of(Iterables.getOnlyElement(submissions(roster, files)), roster);

    assertThat(
            credit.students().isEmpty()
                ? credit.note().replaceFirst(":.*", "")
                : credit.students().stream().map(Student::id).collect(joining(" ")))
        .isEqualTo(credited);
  }

  @Test
  void noHeaderAndNoRowOfCanvasIsAStudent() throws IOException {
    assertThat(roster(CANVAS, null).students()).map(Student::id).containsExactly("13", "103");
    assertThat(roster("Kennziffer;Familie/1001;One", null).students())
        .map(Student::name)
        .containsExactly("One");
  }

  static Stream<Arguments> damagedRosters() {
    return Stream.of(
        arguments("id,name/1.23457E+11,A/1.23458E+11,B", "rounded the id \"1.23457E+11\""),
        arguments("id;name/1001;A/1,2E+11;B", "rounded the id \"1,2E+11\""),
        arguments(",Alpha One/1002,Beta Two", "may be a header or a student"),
        arguments("1001,One; Alpha/1002,Beta Two", "the row \"1001,One\" is not split"),
        arguments(WORKSHEET + "/Total,,,,,,30", "the row of \"Total\" is no participant's"));
  }

  @ParameterizedTest
  @MethodSource("damagedRosters")
  void aRosterThatWouldBeMisreadIsRefused(String table, String message) {
    assertThatThrownBy(() -> roster(table, null)).hasMessageContaining(message);
  }

  @Test
  void aStoredRosterIsNeverRefusedForItsIds() {
    List<List<String>> rows = List.of(List.of("id", "name"), List.of("1.2E+11", "A"));

    assertThat(Roster.of(rows, Optional.empty()).students())
        .map(Student::id)
        .containsExactly("1.2E+11");
  }

  @Test
  void anIdColumnThatCannotBeToldMustBeNamed() throws IOException {
    String table = "Platz,Kennziffer,Familie/1,1001,One/2,1002,Two";

    assertThatThrownBy(() -> roster(table, null))
        .hasMessageContaining("--id-column \"Platz\" or \"Kennziffer\"");
    assertThat(roster(table, "kennziffer").students())
        .map(Student::id)
        .containsExactly("1001", "1002");
    assertThat(roster(table, "2").students()).map(Student::id).containsExactly("1001", "1002");
  }
}
