/** The command {@code bench}, which measures the speed of the searches. */
@NullMarked
package kxo.user.tools.bench;

import org.jspecify.annotations.NullMarked;
