/** Both sides of the bot protocol. A bot program can run as an agent, and a Java agent can play as a bot or guest. */
@NullMarked
package kxo.ai.bot;

import org.jspecify.annotations.NullMarked;
