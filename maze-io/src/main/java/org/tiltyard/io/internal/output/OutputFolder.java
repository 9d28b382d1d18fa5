package org.tiltyard.io.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.print.Printable;

/**
 * A folder in which a command writes files whose names the command chooses. The command overwrites
 * only files that it wrote earlier and that no one has changed since. Any other file that is in the
 * way is moved to {@code replaced/}.
 */
public final class OutputFolder {
  private static final String REPLACED = "replaced";
  private static final int MAX_NAMES_LISTED = 5;

  private final Path folder;
  private final List<String> entries;
  private final Consumer<String> listener;

  /** The work of one run, which calls {@link Update#write} for each of its files. */
  public interface Contents {
    void writeTo(Update update) throws IOException;
  }

  /**
   * Writes nothing yet, but refuses a folder in which the command would replace an input.
   *
   * @param entries the names of the files and folders in {@code folder} that the command may write
   * @param listener receives one line that lists what an update has moved
   */
  public OutputFolder(Path folder, List<String> entries, Inputs inputs, Consumer<String> listener)
      throws IOException {
    for (String entry : entries) {
      inputs.requireApartFrom(folder.resolve(entry));
    }
    this.folder = folder;
    this.entries = entries;
    this.listener = listener;
  }

  public Path path() {
    return folder;
  }

  /**
   * Writes a run's files. Files that an earlier run wrote and this run does not write are moved to
   * {@code replaced/}.
   */
  public void update(Contents contents) throws IOException {
    Update update = new Update();
    try {
      contents.writeTo(update);
      update.moveLeftovers();
    } finally {
      update.reportMoves();
      update.record.save();
    }
  }

  /**
   * One run's changes to the folder. File names are relative to the folder, with a slash between
   * their parts.
   */
  public final class Update {
    private final WrittenFiles record = new WrittenFiles(folder);
    private final Set<String> written = new HashSet<>();
    private final List<String> moved = new ArrayList<>();
    private @Nullable Path destination;

    private Update() throws IOException {}

    public void write(String name, String text) throws IOException {
      write(name, text.getBytes(UTF_8));
    }

    public void write(String name, byte[] content) throws IOException {
      clearFoldersAbove(name);
      Path file = folder.resolve(name);
      boolean losesNothing =
          record.isUnchanged(name)
              || (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                  && MoreFiles.asByteSource(file).contentEquals(ByteSource.wrap(content)));
      if (!losesNothing) {
        moveAside(name);
      }
      WholeFiles.write(file, out -> out.write(content));
      record.add(name, content);
      written.add(name);
    }

    /**
     * Moves aside anything that stands where a parent folder of the file is needed. Only a
     * top-level folder may be a symbolic link, because only top-level entries were compared with
     * the inputs.
     */
    private void clearFoldersAbove(String name) throws IOException {
      for (int slash = name.indexOf('/'); slash > 0; slash = name.indexOf('/', slash + 1)) {
        Path above = folder.resolve(name.substring(0, slash));
        if (!Files.isDirectory(above)
            || (slash != name.indexOf('/') && Files.isSymbolicLink(above))) {
          moveAside(name.substring(0, slash));
        }
      }
    }

    /**
     * Returns whether that file exists, and was either not written by Tiltyard or changed since.
     */
    public boolean isForeign(String name) throws IOException {
      return Files.exists(folder.resolve(name)) && !record.isUnchanged(name);
    }

    /** Moves a file or a whole folder to {@code replaced/}, if it exists. */
    public void moveAside(String name) throws IOException {
      Path source = folder.resolve(name);
      if (Files.exists(source, LinkOption.NOFOLLOW_LINKS)) {
        Path target = destination().resolve(name);
        Files.createDirectories(requireNonNull(target.getParent()));
        Files.move(source, target);
        moved.add(name);
      }
    }

    private void moveLeftovers() throws IOException {
      for (String name : entries.stream().flatMap(entry -> record.under(entry).stream()).toList()) {
        if (!written.contains(name)) {
          moveAside(name);
          record.remove(name);
          Path parent = folder.resolve(name).resolveSibling("");
          if (name.contains("/")
              && Files.isDirectory(parent, LinkOption.NOFOLLOW_LINKS)
              && MoreFiles.listFiles(parent).isEmpty()) {
            Files.delete(parent);
          }
        }
      }
    }

    /** Each update makes a new folder, so nothing in {@code replaced/} is ever overwritten. */
    private Path destination() throws IOException {
      Path replaced = folder.resolve(REPLACED);
      for (int number = 1; destination == null; number++) {
        if (number == 1) {
          WholeFiles.prepareFolder(replaced);
        }
        try {
          destination = Files.createDirectory(replaced.resolve(String.valueOf(number)));
        } catch (FileAlreadyExistsException taken) {
          // An earlier update has this number.
        }
      }
      return destination;
    }

    private void reportMoves() {
      if (!moved.isEmpty()) {
        listener.accept(
            Printable.line(
                "moved to "
                    + destination
                    + ", so that nothing is lost: "
                    + String.join(", ", Iterables.limit(moved, MAX_NAMES_LISTED))
                    + (moved.size() > MAX_NAMES_LISTED
                        ? " and " + (moved.size() - MAX_NAMES_LISTED) + " more"
                        : "")));
      }
    }
  }
}
