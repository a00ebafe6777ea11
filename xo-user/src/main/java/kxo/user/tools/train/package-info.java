/** The command {@code train}, which learns a model for the agent {@code rl} by self-play. */
@NullMarked
package kxo.user.tools.train;

import org.jspecify.annotations.NullMarked;
