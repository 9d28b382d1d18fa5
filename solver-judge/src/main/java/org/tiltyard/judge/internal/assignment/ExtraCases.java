package org.tiltyard.judge.internal.assignment;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.json.JsonInput;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.judge.internal.Referees;
import org.tiltyard.judge.internal.Suite;
import org.tiltyard.model.InvalidProblemException;

/**
 * Reads an instructor's own cases. An answer that the file states must agree with the reference's.
 */
final class ExtraCases {
  private static final List<String> ANSWER_FIELDS =
      List.of("expected", "expected_output", "answer", "output", "position");
  private static final Pattern OUTPUT_LINE =
      Pattern.compile("(?im)\\boutput\\W{0,3}:[*\\s`]*([^\\s`][^`\\r\\n]*)");
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private ExtraCases() {}

  static List<String> read(ProblemKind<?> problem, Path file, boolean allowsThinWalls)
      throws IOException {
    return read(
        Referees.suiteOf(problem)
            .orElseThrow(() -> new InvalidProblemException(problem + " takes no extra cases")),
        file,
        allowsThinWalls);
  }

  private static <P> List<String> read(Suite<P, ?> suite, Path file, boolean allowsThinWalls)
      throws IOException {
    List<P> cases;
    try (TextInput input = TextInput.open(file)) {
      cases = suite.readCases(input);
    }
    checkArgument(
        allowsThinWalls || cases.stream().noneMatch(suite::hasUnseenWalls),
        "an extra case has thin walls, which a plain function cannot see, so no solution in Python"
            + " or JavaScript could pass it; take them out, or set \"thin_walls\": true if students"
            + " must use %s",
        suite.kind().solverType().getSimpleName());
    List<String> stated = statedAnswers(file);
    for (int number = 0; stated.size() == cases.size() && number < cases.size(); number++) {
      Optional<String> right =
          stated.get(number).isEmpty()
              ? Optional.empty()
              : suite.correction(cases.get(number), stated.get(number));
      if (right.isPresent()) {
        throw new InvalidProblemException(
            "case "
                + (number + 1)
                + " of "
                + file.getFileName()
                + " expects "
                + Ascii.truncate(stated.get(number), 80, "...")
                + ", but by the rules the answer is "
                + right.get()
                + "; correct the case, or leave its answer out");
      }
    }
    return cases.stream().map(suite.type()::write).toList();
  }

  /** Returns an answer or nothing for each object, or else a statement's outputs. */
  private static List<String> statedAnswers(Path file) throws IOException {
    try (Source source = Source.open(file, InvalidProblemException::new)) {
      source.notes().sendTo(saidBefore -> {});
      source.text().skipToContent();
      if (source.text().peek() == '{' || source.text().peek() == '[') {
        return new JsonInput(source).read(ExtraCases::answersOfObjects);
      }
    }
    return OUTPUT_LINE
        .matcher(Decoding.toText(Files.readAllBytes(file)))
        .results()
        .map(output -> output.group(1).strip())
        .toList();
  }

  private static List<String> answersOfObjects(JsonParser json) throws IOException {
    List<String> answers = new ArrayList<>();
    for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
      if (token == JsonToken.START_OBJECT) {
        JsonNode object = MAPPER.readTree(json);
        answers.add(
            ANSWER_FIELDS.stream()
                .filter(object::has)
                .map(object::get)
                .map(answer -> answer.has("position") ? answer.get("position") : answer)
                .map(answer -> answer.isValueNode() ? answer.asText() : answer.toString())
                .findFirst()
                .orElse(""));
      }
    }
    return answers;
  }
}
