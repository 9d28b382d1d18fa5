package org.tiltyard.io.internal.print;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.model.Cell;

/**
 * Builds a JSON object and writes it on one line. A field's value is a plain value, a cell, a list
 * or another {@code JsonLine}.
 */
public final class JsonLine {
  /** A value that is JSON already. */
  public record Raw(String json) {}

  private static final JsonFactory FACTORY = new JsonFactory();

  private final Map<String, Object> fields = new LinkedHashMap<>();

  /** Begins an empty object. */
  public JsonLine() {}

  @CanIgnoreReturnValue
  public JsonLine with(String name, Object value) {
    fields.put(name, value);
    return this;
  }

  @Override
  public String toString() {
    return text(new Spaced());
  }

  /** Returns the JSON with no spaces in it. */
  public String compact() {
    return text(new MinimalPrettyPrinter());
  }

  /** Writes what {@link #toString} returns, without building the whole text in memory. */
  public void writeTo(Writer out) throws IOException {
    writeTo(out, new Spaced());
  }

  private void writeTo(Writer out, MinimalPrettyPrinter style) throws IOException {
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET).setPrettyPrinter(style);
      write(json, this);
    }
  }

  private String text(MinimalPrettyPrinter style) {
    StringWriter text = new StringWriter();
    try {
      writeTo(text, style);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(JsonGenerator json, Object value) throws IOException {
    if (value instanceof String text) {
      json.writeString(text);
    } else if (value instanceof Long || value instanceof Integer) {
      json.writeNumber(((Number) value).longValue());
    } else if (value instanceof BigDecimal number) {
      json.writeNumber(number.toPlainString());
    } else if (value instanceof Raw raw) {
      json.writeRawValue(raw.json());
    } else if (value instanceof Enum<?>) {
      json.writeString(Ascii.toLowerCase(value.toString()));
    } else if (value instanceof JsonLine object) {
      json.writeStartObject();
      for (Map.Entry<String, Object> field : object.fields.entrySet()) {
        json.writeFieldName(field.getKey());
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Iterable<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(json, item);
      }
      json.writeEndArray();
    } else if (value instanceof Cell cell) {
      write(json, List.of(cell.row(), cell.col()));
    } else {
      json.writeObject(value);
    }
  }

  /** Puts a space after each comma and colon, as a person would. */
  private static final class Spaced extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1L;

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
      json.writeRaw(", ");
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(", ");
    }
  }
}
