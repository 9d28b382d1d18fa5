package org.tiltyard.runner.internal.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;
import org.tiltyard.io.internal.text.Decoding;

/** A source file under any name, since download pages rename them. */
final class JavaSource extends SimpleJavaFileObject {
  final Path file;
  private final String text;

  JavaSource(Path file) throws IOException {
    super(file.toUri(), Kind.SOURCE);
    this.file = file;
    text = Decoding.toText(Files.readAllBytes(file));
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
