package org.tiltyard.runner.internal.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;
import org.tiltyard.api.internal.practice.Pair;
import org.tiltyard.io.internal.text.Decoding;

/** A source file under any name, since download pages rename them. */
final class JavaSource extends SimpleJavaFileObject {
  final Path file;
  private final String text;

  /** Practice sites import these for a solution, so code that was written there relies on them. */
  private static final String USUAL_IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; import"
          + " java.io.*; import java.math.*; import "
          + Pair.class.getPackageName()
          + ".*; ";

  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+[\\w.]+\\s*;");

  JavaSource(Path file) throws IOException {
    this(file, Decoding.toText(Files.readAllBytes(file)));
  }

  JavaSource(Path file, String text) {
    super(file.toUri(), Kind.SOURCE);
    this.file = file;
    this.text = text;
  }

  /** The imports share a line with other text, so that every line keeps its number. */
  JavaSource withUsualImports() {
    Matcher declaration = PACKAGE.matcher(text);
    int at = declaration.find() ? declaration.end() : 0;
    return new JavaSource(file, text.substring(0, at) + USUAL_IMPORTS + text.substring(at));
  }

  boolean hasUsualImports() {
    return text.contains(USUAL_IMPORTS);
  }

  static String asWritten(String text) {
    return text.replace(USUAL_IMPORTS, "");
  }

  @Override
  public String getName() {
    return String.valueOf(file.getFileName());
  }

  @Override
  public String getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.endsWith("-info");
  }
}
