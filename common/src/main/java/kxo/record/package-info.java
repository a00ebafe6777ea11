/** Games as text in kxo's own formats: records of one JSON line, histories, and opening books. */
@NullMarked
package kxo.record;

import org.jspecify.annotations.NullMarked;
