package org.tiltyard.web.internal.pony;

import java.util.List;
import org.tiltyard.io.PonyStatus;

/** The routes of the protocol. */
public final class PonyPaths {
  public static final String CREATE = "/pony-challenge/maze";
  public static final String GAME = CREATE + "/{id}";
  public static final String PRINT = GAME + "/print";

  /** Some clients encode the "=" in this path before they ask for it. */
  public static final String LOST_ENCODED = PonyStatus.LOST.hiddenUrl().replace("=", "%3D");

  public static final List<String> PICTURES =
      List.of(PonyStatus.WON.hiddenUrl(), PonyStatus.LOST.hiddenUrl(), LOST_ENCODED);

  private PonyPaths() {}

  /** Returns whether an id can go into a path without changing the path's meaning. */
  public static boolean isPlainId(String id) {
    return id.matches("[A-Za-z0-9_-]{1,100}");
  }

  public static String withId(String route, String id) {
    return route.replace("{id}", id);
  }
}
