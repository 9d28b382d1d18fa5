package org.tiltyard.model;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a route may do, and what makes one route better than another. With {@link Moves#STEER} the
 * two ways to arrive are the same, and {@code arrive} is always {@link Arrive#PASS}.
 */
public record RouteRules(Moves moves, Arrive arrive, Minimize minimize) {
  /**
   * The rules of the sliding ice puzzle: the ball rolls until it rests, the goal catches it in
   * passing, and the fewest tilts win.
   */
  public static final RouteRules USUAL = new RouteRules(Moves.ROLL, Arrive.PASS, Minimize.TILTS);

  /** When the tilt may change. */
  public enum Moves {
    /** The tilt may change only once the ball rests. */
    ROLL,
    /** The tilt may change in any second. */
    STEER
  }

  /** How the ball reaches a goal. */
  public enum Arrive {
    /** The goal is a hole, which catches a passing ball. */
    PASS,
    /** A wall must stop the ball on the goal. */
    STOP
  }

  /** What a route costs. */
  public enum Minimize {
    TILTS,
    CELLS
  }

  public RouteRules {
    requireNonNull(moves, "moves");
    requireNonNull(minimize, "minimize");
    arrive = moves == Moves.STEER ? Arrive.PASS : requireNonNull(arrive, "arrive");
  }

  /** Returns the six different combinations, the usual one first. */
  public static List<RouteRules> all() {
    return Stream.of(Moves.values())
        .flatMap(
            moves ->
                Stream.of(Minimize.values())
                    .flatMap(
                        minimize ->
                            Stream.of(Arrive.values())
                                .map(arrive -> new RouteRules(moves, arrive, minimize))))
        .distinct()
        .toList();
  }

  /** Returns whether the tilt may change in any second. */
  public boolean steers() {
    return moves == Moves.STEER;
  }

  /** Returns whether a goal catches a passing ball. */
  public boolean catches() {
    return arrive == Arrive.PASS;
  }

  public int costOf(Route route) {
    return minimize == Minimize.TILTS ? route.tilts() : route.cells();
  }

  /** Returns text such as {@code roll, pass, fewest tilts}. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(moves + (steers() ? "" : ", " + arrive) + ", fewest " + minimize);
  }
}
