/**
 * Calls a solver in a child process, under limits. That contains accidents, and not malice. These
 * classes are no API.
 */
@NullMarked
package org.tiltyard.runner.internal;

import org.jspecify.annotations.NullMarked;
