/** Games in files, those of other programs included. */
@NullMarked
package kxo.user.formats;

import org.jspecify.annotations.NullMarked;
