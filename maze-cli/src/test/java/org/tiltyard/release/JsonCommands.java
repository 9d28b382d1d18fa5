package org.tiltyard.release;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.tiltyard.cli.Entrance;

/** Answers a command with its exit status and the types of the JSON fields that it prints. */
record JsonCommands(Release copy) implements Transcript.Responder {
  @Override
  public List<String> factsOf(String command) throws IOException {
    Entrance.Outcome outcome = copy.run(command);
    SortedSet<String> fields = new TreeSet<>();
    Json.parseLines(outcome.out()).forEach(line -> fields.addAll(Json.types(line)));
    List<String> facts = new ArrayList<>(List.of("exit status " + outcome.status()));
    facts.addAll(fields);
    return facts;
  }
}
