package org.tiltyard.runner.internal;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a solver answered, and how many operations that took: bytecode instructions in Java, and
 * lines in Python. Every counted call begins with the solver's code newly loaded.
 *
 * @param callDepth the most calls of the solver's own methods that were open at once
 * @param sites where the operations were spent, which add up to the total
 * @param repeat what a second call showed, if that was asked for
 */
public record Counted(
    String answer,
    long operations,
    Doubt doubt,
    int callDepth,
    List<Site> sites,
    Optional<Repeat> repeat) {
  /** How much is asked for. Each level includes those before it, and takes longer. */
  public enum Detail {
    TOTAL,
    SITES,
    MEMORY
  }

  /**
   * A part of a source line whose count is one product of the problem's sizes, as a rule. In Java
   * it is a basic block, or else the library code that such a block calls.
   *
   * @param part tells the sites of one line apart, and is the same in every call
   * @param executions 0 for library code
   * @param nanos in Python, the processor time at the site, built-ins included; 0 in Java
   * @param steps in Python, the elements that built-ins copied, shifted, passed over or compared,
   *     which are no operations
   */
  public record Site(
      String file,
      int line,
      String part,
      long executions,
      long operations,
      long nanos,
      long steps) {
    /** Returns how its line is named, as in {@code Mine.java:12}. */
    public String place() {
      return file.substring(file.lastIndexOf('/') + 1) + ":" + line;
    }
  }

  /**
   * The memory of a call, and the cost of making the same call again.
   *
   * @param peakBytes the most live memory at any time, beyond the input
   * @param keepsState whether the second call did clearly other work than the first
   */
  public record Repeat(long allocatedBytes, long peakBytes, long operations, boolean keepsState) {}

  /** Why the number may not be the same every time. */
  public enum Doubt {
    NONE(""),
    RANDOM("uses random numbers or the clock, so its count may differ from run to run"),
    THREADS("uses threads, so its count is rough and may differ from run to run"),
    INCOMPLETE("has code that could not be counted, so its count is too low");

    private final String remark;

    Doubt(String remark) {
      this.remark = remark;
    }

    /** Returns words to follow the solver's name. */
    public String remark() {
      return remark;
    }
  }

  /**
   * Returns words such as ", most at Mine.java:12", or nothing if there are no sites. What the free
   * sites spent is taken off first.
   */
  public static String blame(List<Site> sites, List<Site> free) {
    Map<String, Long> byLine = new TreeMap<>();
    sites.forEach(site -> byLine.merge(site.place(), site.operations, Long::sum));
    free.forEach(site -> byLine.merge(site.place(), -site.operations, Long::sum));
    return byLine.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(line -> ", most at " + line.getKey())
        .orElse("");
  }

  /** Reads what {@link #encode} or {@code host.py} wrote. */
  public static Counted decode(String reply) {
    List<String> head = Splitter.on(' ').splitToList(reply.substring(0, reply.indexOf('\n')));
    int siteCount = Integer.parseInt(head.get(3));
    List<String> lines = Splitter.on('\n').limit(siteCount + 2).splitToList(reply);
    List<Site> sites = new ArrayList<>();
    for (String line : lines.subList(1, siteCount + 1)) {
      List<String> cells = Splitter.on(' ').limit(7).splitToList(line);
      sites.add(
          new Site(
              cells.get(6),
              Integer.parseInt(cells.get(0)),
              cells.get(1),
              Long.parseLong(cells.get(2)),
              Long.parseLong(cells.get(3)),
              Long.parseLong(cells.get(4)),
              Long.parseLong(cells.get(5))));
    }
    Optional<Repeat> repeat =
        head.size() == 4
            ? Optional.empty()
            : Optional.of(
                new Repeat(
                    Long.parseLong(head.get(4)),
                    Long.parseLong(head.get(5)),
                    Long.parseLong(head.get(6)),
                    head.get(7).equals("1")));
    return new Counted(
        lines.get(siteCount + 1),
        Long.parseLong(head.get(0)),
        Doubt.valueOf(head.get(1)),
        Integer.parseInt(head.get(2)),
        sites,
        repeat);
  }

  /** Returns a line of totals, a line for each site, and the answer. */
  public String encode() {
    Joiner spaced = Joiner.on(' ');
    StringBuilder text =
        new StringBuilder(spaced.join(operations, doubt.name(), callDepth, sites.size()));
    repeat.ifPresent(
        again ->
            text.append(' ')
                .append(
                    spaced.join(
                        again.allocatedBytes,
                        again.peakBytes,
                        again.operations,
                        again.keepsState ? 1 : 0)));
    for (Site site : sites) {
      text.append('\n')
          .append(
              spaced.join(
                  site.line,
                  site.part,
                  site.executions,
                  site.operations,
                  site.nanos,
                  site.steps,
                  site.file));
    }
    return text + "\n" + answer;
  }
}
