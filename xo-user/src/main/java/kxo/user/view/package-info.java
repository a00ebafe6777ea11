/** Models, their updates and their drawing. Nothing here touches a terminal, a socket or a clock. */
@NullMarked
package kxo.user.view;

import org.jspecify.annotations.NullMarked;
