package org.tiltyard.cli.internal.terminal;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Progress bars on standard error, with an estimate of the time left. */
public final class ProgressBars {
  private static final int WIDTH = 72;

  private ProgressBars() {}

  public static ProgressBar open(Terminal terminal, String task, long steps) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(steps)
        .continuousUpdate()
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(terminal.isInteractive() ? 1000 : 15_000)
        .setConsumer(new DelegatingProgressBarConsumer(terminal::tellProgress, WIDTH))
        .build();
  }
}
