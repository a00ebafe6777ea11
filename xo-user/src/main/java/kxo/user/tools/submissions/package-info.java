/** Finds and checks the students' submissions for {@code match --bots}, and runs each submission in a sandbox. */
@NullMarked
package kxo.user.tools.submissions;

import org.jspecify.annotations.NullMarked;
