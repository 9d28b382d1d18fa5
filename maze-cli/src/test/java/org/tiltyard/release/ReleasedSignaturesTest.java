package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A program that was compiled against a release still compiles and links. */
class ReleasedSignaturesTest {
  @EachRelease
  void everySignatureIsStillThere(Release release) throws IOException {
    List<String> released = release.lines("signatures.txt");

    Facts.assertKept(
        "the Java API",
        released.stream().filter(fact -> !fact.contains(Signatures.DEMAND)).toList(),
        factsNow(released.stream()));
  }

  @EachRelease
  void nothingNewIsAskedOfASubtype(Release release) throws IOException {
    List<String> released = release.lines("signatures.txt");
    List<String> now =
        factsNow(released.stream().filter(fact -> fact.endsWith(Signatures.EXTENDABLE)));

    assertThat(now.stream().filter(fact -> fact.contains(Signatures.DEMAND)))
        .isNotEmpty()
        .filteredOn(demand -> !released.contains(demand))
        .as("what would break a released plug-in")
        .isEmpty();
  }

  /** Returns what is true today of the types that these facts are about. */
  private static List<String> factsNow(Stream<String> facts) {
    return facts
        .map(fact -> fact.substring(0, fact.indexOf(':')))
        .distinct()
        .flatMap(name -> load(name).stream())
        .filter(Signatures::isApi)
        .flatMap(type -> Signatures.of(type).stream())
        .toList();
  }

  private static Optional<Class<?>> load(String name) {
    try {
      return Optional.of(Class.forName(name, false, Signatures.class.getClassLoader()));
    } catch (ClassNotFoundException gone) {
      return Optional.empty();
    }
  }
}
