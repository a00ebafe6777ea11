/** Unpacks the submissions of {@code match --bot} and {@code --bots}, and runs each submission in a sandbox. */
@NullMarked
package kxo.user.tools.submissions;

import org.jspecify.annotations.NullMarked;
