package org.tiltyard.compare.internal.cost;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;

/**
 * The growth of a figure: the sum of some terms, or the reason why none is stated.
 *
 * @param parts the terms, of which none is dominated by another; none if the growth is undecided
 * @param doubt why it is undecided, with any exponent that was measured; or empty
 */
public record Formula(List<Part> parts, String doubt) {
  /**
   * One term.
   *
   * @param term such as {@code E*S}, {@code S^2} or {@code E*log(E)}
   * @param constant what the term is multiplied by, with logarithms to base 2; 0 if it is work
   *     inside a Python built-in, which is no operation
   * @param place the file and line that add most to it, as {@code Mine.java:12}; empty for memory
   * @param shape the shape of maze on which it was reached
   * @param growthClass the term with n for its size, such as {@code O(n^2)}, if it has one size at
   *     most
   */
  public record Part(
      String term, double constant, String place, String shape, String growthClass) {}

  public static Formula undecided(String doubt) {
    return new Formula(List.of(), doubt);
  }

  @JsonIgnore
  public boolean isDecided() {
    return !parts.isEmpty();
  }

  public List<String> terms() {
    return parts.stream().map(Part::term).toList();
  }

  /** Returns the class along a single sweep, or nothing if it is undecided. */
  public String growthClass() {
    return parts.size() == 1 ? parts.get(0).growthClass : "";
  }

  /** Returns text such as {@code O(E + S^2)}, or "undecided" and why. */
  @Override
  public String toString() {
    return isDecided() ? "O(" + String.join(" + ", terms()) + ")" : "undecided: " + doubt;
  }
}
