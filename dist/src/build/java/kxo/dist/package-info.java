/** Runs during the build only, to generate the man pages and shell completion from the commands' own options. */
@NullMarked
package kxo.dist;

import org.jspecify.annotations.NullMarked;
