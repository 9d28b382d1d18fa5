package org.tiltyard.cli.internal.terminal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.UnknownSolverException;
import org.tiltyard.app.internal.SolverFailure;
import org.tiltyard.io.InputException;
import org.tiltyard.model.InvalidProblemException;

/** Ends a command with a message and an exit status. */
public final class CommandFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;

  private CommandFailure(int status, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.status = status;
  }

  public static CommandFailure badInput(String message) {
    return new CommandFailure(ExitStatus.BAD_INPUT, message, null);
  }

  /** Builds a value from the user's arguments, whose refusal is then bad input. */
  public static <T> T onBadArgument(Supplier<T> builder) {
    try {
      return builder.get();
    } catch (IllegalArgumentException e) {
      throw badInput(String.valueOf(e.getMessage()));
    }
  }

  /** Returns how to report whatever ended a command. */
  public static CommandFailure from(Throwable thrown) {
    if (thrown instanceof CommandFailure failure) {
      return failure;
    }
    if (thrown instanceof SolverFailure failure) {
      return new CommandFailure(
          ExitStatus.WRONG_SOLVER, String.valueOf(failure.getMessage()), failure.getCause());
    }
    Throwable cause =
        thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
    String message = String.valueOf(requireNonNull(cause).getMessage());
    if (cause instanceof InputException
        || cause instanceof InvalidProblemException
        || cause instanceof UnknownSolverException) {
      return new CommandFailure(ExitStatus.BAD_INPUT, message, cause);
    }
    if (cause instanceof OutOfMemoryError) {
      message = "out of memory; give Java more, as with TILTYARD_OPTS=-Xmx1g";
    } else if (!(cause instanceof IOException)) {
      message = "a fault in Tiltyard itself: " + cause + "; --verbose shows where";
    }
    return new CommandFailure(ExitStatus.ENVIRONMENT, message, cause);
  }

  public int status() {
    return status;
  }
}
