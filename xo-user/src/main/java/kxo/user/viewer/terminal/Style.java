package kxo.user.viewer.terminal;

import kxo.game.Mark;

/** The role of a piece of text on the screen. The {@link Palette} decides the colour and attributes of each style. */
public enum Style {
    PLAIN,
    FAINT,
    STRONG,
    BANNER,
    ALERT,
    ACCENT,
    CURSOR,
    /** The shading of a cell that a search considered as a move. */
    HEAT,
    /** The highlight on the marks that form a threat, used in a game review. */
    THREAT,
    O,
    X,
    O_SOLID,
    X_SOLID,
    O_UNDERLINED,
    X_UNDERLINED,
    O_DIM,
    X_DIM;

    public static Style of(Mark side) {
        return side == Mark.O ? O : X;
    }

    /** Returns the style that uses the side's colour as the background. */
    public static Style solid(Mark side) {
        return side == Mark.O ? O_SOLID : X_SOLID;
    }

    public static Style underlined(Mark side) {
        return side == Mark.O ? O_UNDERLINED : X_UNDERLINED;
    }

    /** Returns a dimmer style of the side's colour, for a move that a search predicts but nobody has played. */
    public static Style dim(Mark side) {
        return side == Mark.O ? O_DIM : X_DIM;
    }
}
