/** The command train, which learns a model by self-play. */
@NullMarked
package kxo.user.tools.train;

import org.jspecify.annotations.NullMarked;
