package org.tiltyard.runner.internal;

import java.io.IOException;

/** The machine cannot run a solver, as with a full disk. That is never a verdict on the solver. */
public final class MachineFault extends IOException {
  private static final long serialVersionUID = 1L;

  public MachineFault(String cause) {
    super(cause + "\nThis is a fault of the machine, and no one was scored for it.");
  }
}
