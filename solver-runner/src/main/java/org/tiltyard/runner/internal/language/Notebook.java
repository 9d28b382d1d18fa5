package org.tiltyard.runner.internal.language;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tiltyard.runner.internal.Fault;

/** Reads the Python in a Jupyter notebook. */
final class Notebook {
  private Notebook() {}

  /** Returns the code cells in order, without the lines that only IPython understands. */
  static String codeOf(Path file) throws IOException, Fault {
    StringBuilder code = new StringBuilder();
    StringBuilder cell = new StringBuilder();
    boolean isCode = false;
    try (JsonParser json = new JsonFactory().createParser(Files.readAllBytes(file))) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        String path = json.getParsingContext().pathAsPointer().toString();
        if (token == JsonToken.VALUE_STRING && path.matches("/cells/\\d+/cell_type")) {
          isCode = json.getText().equals("code");
        } else if (token == JsonToken.VALUE_STRING
            && path.matches("/cells/\\d+/source(?:/\\d+)?")) {
          cell.append(json.getText());
        } else if (token == JsonToken.END_OBJECT && path.matches("/cells/\\d+")) {
          if (isCode && !cell.toString().matches("(?s)%%(?!time|capture).*")) {
            code.append(cell.toString().replaceAll("(?m)^([ \\t]*)[%!]+(?=[a-z])", "$1pass  # "))
                .append("\n\n");
          }
          cell.setLength(0);
        }
      }
    } catch (JsonProcessingException e) {
      throw new Fault(
          Fault.Kind.DOES_NOT_BUILD,
          file.getFileName() + " is no notebook: " + e.getOriginalMessage());
    }
    return code.toString();
  }
}
