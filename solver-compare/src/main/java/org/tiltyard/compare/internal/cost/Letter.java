package org.tiltyard.compare.internal.cost;

/** The sizes that a cost can depend on, in the order in which a term names them. */
public enum Letter {
  T("the end time"),
  E("the number of events"),
  S("the maze's side");

  private final String meaning;

  Letter(String meaning) {
    this.meaning = meaning;
  }

  public String meaning() {
    return meaning;
  }
}
