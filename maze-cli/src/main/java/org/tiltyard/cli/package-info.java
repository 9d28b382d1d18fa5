/**
 * The command line: arguments in, text out. It holds no algorithm.
 *
 * <p>In the tools that the commands call, each job has one place:
 *
 * <ul>
 *   <li>{@code SolveCommand} leads from a file to an answer.
 *   <li>{@code PathContents} detects what a path holds.
 *   <li>A {@code SolverIdentity} identifies a solver. {@code SolverCatalog} resolves it once, and
 *       {@code SolverNames} names it.
 *   <li>{@code SolutionChoice} resolves a SOLUTION argument to solvers.
 *   <li>{@code SolverProcesses} starts a solver's process, through {@code Sandbox}.
 *   <li>A {@code ProblemType} and its {@code Question} read and check an answer.
 *   <li>{@code QuestionReferee} judges a case, and shrinks a wrong one.
 *   <li>A {@code Fault} says how a solver failed. Its {@code Kind} holds the verdict and the
 *       sentence.
 *   <li>{@code Inputs} and {@code OutputFolder} write files without losing anything.
 *   <li>{@code PairedTimer} times two versions against each other, and {@code Change} gives the
 *       verdict.
 *   <li>The package {@code listing} shows a profile as text, a page or JSON. {@code SolverSources}
 *       finds the source.
 *   <li>{@code Tables} and {@code ResultsCsv} make the report's columns. Both read only {@code
 *       Results}.
 * </ul>
 */
@NullMarked
package org.tiltyard.cli;

import org.jspecify.annotations.NullMarked;
