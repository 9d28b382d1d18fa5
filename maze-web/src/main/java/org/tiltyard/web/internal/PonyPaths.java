package org.tiltyard.web.internal;

import java.util.List;
import org.tiltyard.io.PonyStatus;

/** The routes of the protocol. */
final class PonyPaths {
  static final String CREATE = "/pony-challenge/maze";
  static final String GAME = CREATE + "/{id}";
  static final String PRINT = GAME + "/print";

  /** Some clients encode the "=" in this path before they ask for it. */
  static final String LOST_ENCODED = PonyStatus.LOST.hiddenUrl().replace("=", "%3D");

  static final List<String> PICTURES =
      List.of(PonyStatus.WON.hiddenUrl(), PonyStatus.LOST.hiddenUrl(), LOST_ENCODED);

  private PonyPaths() {}

  /** Returns whether an id can go into a path without changing the path's meaning. */
  static boolean isPlainId(String id) {
    return id.matches("[A-Za-z0-9_-]{1,100}");
  }

  static String withId(String route, String id) {
    return route.replace("{id}", id);
  }
}
