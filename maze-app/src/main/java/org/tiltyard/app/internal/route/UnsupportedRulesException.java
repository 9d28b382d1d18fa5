package org.tiltyard.app.internal.route;

import org.tiltyard.model.RouteRules;

/** The user asked a planner for rules that it declines. */
public final class UnsupportedRulesException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  UnsupportedRulesException(String planner, RouteRules rules, String reason) {
    super(
        planner
            + " does not plan for "
            + rules
            + reason
            + "; choose other rules, or another --solver");
  }
}
