/** Resolves what the user named into solvers, each with one identity for every command. */
@NullMarked
package org.tiltyard.runner.internal.catalog;

import org.jspecify.annotations.NullMarked;
