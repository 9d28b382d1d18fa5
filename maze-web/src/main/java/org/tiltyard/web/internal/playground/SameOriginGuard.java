package org.tiltyard.web.internal.playground;

import com.google.common.base.Strings;
import com.google.common.net.InetAddresses;
import io.javalin.http.Context;
import java.util.Objects;

/** Keeps other web sites from using the playground through a visitor's browser. */
final class SameOriginGuard {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";

  private final String ownName;

  SameOriginGuard(String ownName) {
    this.ownName = ownName;
  }

  /**
   * A site can point its own name at this machine, but it cannot pass for an address or for
   * localhost.
   */
  void checkPage(Context request) {
    request
        .header("Content-Security-Policy", POLICY)
        .header("Referrer-Policy", "same-origin")
        .header("Cross-Origin-Resource-Policy", "same-origin")
        .header("Cache-Control", "no-cache");
    String name = Strings.nullToEmpty(request.header("Host")).replaceFirst(":\\d+$", "");
    if (!name.equalsIgnoreCase("localhost")
        && !name.equalsIgnoreCase(ownName)
        && !InetAddresses.isUriInetAddress(name)) {
      throw new FormError(
          403,
          "this server does not go by that name; open it by its IP address, or start it with --host"
              + " NAME");
    }
  }

  void checkCall(Context request) {
    checkPage(request);
    String origin = request.header("Origin");
    String site = Objects.requireNonNullElse(request.header("Sec-Fetch-Site"), "none");
    if (!site.matches("none|same-origin")
        || (origin != null
            && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(request.header("Host")))) {
      throw new FormError(403, "only the playground's own pages may call this route");
    }
  }
}
