/** The searches as a textbook has them: short and plain. The lesson in docs/search.md reads them in order. */
@NullMarked
package kxo.ai.textbook;

import org.jspecify.annotations.NullMarked;
