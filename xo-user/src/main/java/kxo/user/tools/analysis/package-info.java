/** The commands {@code analyze} and {@code solve}, and the scoring of moves, which game reviews also use. */
@NullMarked
package kxo.user.tools.analysis;

import org.jspecify.annotations.NullMarked;
