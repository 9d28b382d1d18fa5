package org.tiltyard.api.internal.practice;

import java.util.AbstractMap;

/** Stands in for JavaFX's pair, which solutions from LeetCode use without an import. */
public final class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1L;

  public Pair(K key, V value) {
    super(key, value);
  }
}
