package org.tiltyard.api;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A solver that {@link Solvers} found.
 *
 * @param name the name to choose it by: its own, or {@code file:name} if another solver has that
 *     name
 * @param plugin the jar or class folder that it came from, or none for the class path
 */
public record Discovered<S extends Solver>(String name, S solver, Optional<Path> plugin) {}
