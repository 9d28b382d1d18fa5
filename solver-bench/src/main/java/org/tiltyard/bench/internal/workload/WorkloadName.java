package org.tiltyard.bench.internal.workload;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.InvalidProblemException;

/**
 * A workload's name taken apart. It is a base and any sizes that differ from the usual ones, as in
 * {@code walls5-side500-time1e6}.
 *
 * @param <B> what a base stands for
 */
public record WorkloadName<B>(B base, Map<String, Long> sizes) {

  private static final Pattern SIZE = Pattern.compile("([a-z]+)(\\d.*)");

  /** Refuses a name with an unknown base or size, and lists the known ones. */
  static <B> WorkloadName<B> parse(
      String name, Map<String, B> bases, List<String> knownSizes, List<String> knownWords) {
    List<String> parts = Splitter.on('-').splitToList(name);
    B base = bases.get(parts.get(0));
    Map<String, Long> sizes = new HashMap<>();
    for (String part : parts.subList(1, parts.size())) {
      Matcher size = SIZE.matcher(part);
      if (size.matches() && knownSizes.contains(size.group(1))) {
        sizes.put(size.group(1), WholeNumbers.parse(size.group(2)));
      } else if (knownWords.contains(part)) {
        sizes.put(part, 1L);
      }
    }
    if (base == null || sizes.size() < parts.size() - 1) {
      throw new InvalidProblemException(
          "there is no workload named \""
              + name
              + "\"; the known ones are "
              + String.join(", ", bases.keySet())
              + " and file:PATH. All but the last may end in "
              + Stream.concat(
                      knownSizes.stream().map(size -> "-" + size + "N"),
                      knownWords.stream().map(word -> "-" + word))
                  .collect(joining(", ")));
    }
    return new WorkloadName<>(base, sizes);
  }

  boolean has(String word) {
    return sizes.containsKey(word);
  }

  long size(String which, long usual) {
    return sizes.getOrDefault(which, usual);
  }

  int intSize(String which, int usual) {
    return Ints.saturatedCast(size(which, usual));
  }
}
