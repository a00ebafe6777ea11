/** The folder of {@code match --bots}, and the sandbox in which its programs run. */
@NullMarked
package kxo.user.tools.submissions;

import org.jspecify.annotations.NullMarked;
