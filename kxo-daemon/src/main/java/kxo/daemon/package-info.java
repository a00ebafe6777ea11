/** The program kxo-daemon: its options, its start-up, and the code that connects the sockets to the games. */
@NullMarked
package kxo.daemon;

import org.jspecify.annotations.NullMarked;
