package org.tiltyard.io.internal.format;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.text.Source;

/** A kind of file whose whole text is one maze. */
interface SingleMazeCodec extends Codec {
  MazeFile read(Source source, Legend legend, boolean isNamed);

  @Override
  default Supplier<Optional<MazeFile>> readAll(
      Source source, Legend legend, Purpose purpose, boolean isNamed) {
    AtomicBoolean isRead = new AtomicBoolean();
    return () ->
        isRead.getAndSet(true) ? Optional.empty() : Optional.of(read(source, legend, isNamed));
  }
}
