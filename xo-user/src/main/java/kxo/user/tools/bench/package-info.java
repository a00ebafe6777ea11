/** The command bench, which times the searches. */
@NullMarked
package kxo.user.tools.bench;

import org.jspecify.annotations.NullMarked;
