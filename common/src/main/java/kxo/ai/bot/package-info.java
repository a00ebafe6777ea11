/**
 * Both sides of the bot protocol: running a bot program as an agent, and letting a Java agent play as a bot or guest.
 */
@NullMarked
package kxo.ai.bot;

import org.jspecify.annotations.NullMarked;
