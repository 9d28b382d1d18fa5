package org.tiltyard.runner.internal.language;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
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

  private static final Pattern IMPORT = Pattern.compile("\\bimport [\\w .*]+;");

  JavaSource(Path file) throws IOException {
    this(file, Decoding.toText(Files.readAllBytes(file)));
  }

  JavaSource(Path file, String text) {
    this(file.toUri(), file, text);
  }

  private JavaSource(URI uri, Path file, String text) {
    super(uri, Kind.SOURCE);
    this.file = file;
    this.text = text;
  }

  /** The imports share a line with other text, so that every line keeps its number. */
  JavaSource withUsualImports() {
    Matcher declaration = PACKAGE.matcher(text);
    int at = declaration.find() ? declaration.end() : 0;
    return new JavaSource(uri, file, text.substring(0, at) + USUAL_IMPORTS + text.substring(at));
  }

  /** Blanks the import that an error lies in, if any. Every other character keeps its place. */
  JavaSource withoutImportOf(Diagnostic<? extends JavaFileObject> error) {
    Matcher found = IMPORT.matcher(text);
    while (error.getSource() != null && error.getSource().toUri().equals(uri) && found.find()) {
      if (found.start() <= error.getPosition() && error.getPosition() < found.end()) {
        String blank = " ".repeat(found.group().length());
        return new JavaSource(
            uri, file, text.substring(0, found.start()) + blank + text.substring(found.end()));
      }
    }
    return this;
  }

  /** A compact source file's class is named after its URI, which must then be an identifier. */
  JavaSource underLegalName() {
    String name = "_" + MoreFiles.getNameWithoutExtension(file).replaceAll("\\W", "_");
    return new JavaSource(file.resolveSibling(name + ".java").toUri(), file, text);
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
