/**
 * The commands {@code analyze} and {@code solve}. Other commands, such as game reviews, also use {@code Analyst} to
 * score moves and {@code Scores} to compare and describe the results.
 */
@NullMarked
package kxo.user.tools.analysis;

import org.jspecify.annotations.NullMarked;
