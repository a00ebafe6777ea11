package kxo.user.screen;

import kxo.game.Mark;

/** What a piece of text means. The {@link Palette} decides how each style looks. */
public enum Style {
    PLAIN,
    FAINT,
    STRONG,
    BANNER,
    ALERT,
    ACCENT,
    CURSOR,
    O,
    X,
    O_LINE,
    X_LINE;

    public static Style of(Mark side) {
        return side == Mark.O ? O : X;
    }

    /** For the marks of a winning line. */
    public static Style line(Mark side) {
        return side == Mark.O ? O_LINE : X_LINE;
    }
}
