package kxo.user.viewer.terminal;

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
    /** The shading of a move that a search weighed. */
    HEAT,
    /** The marks of a threat that a review points at. */
    THREAT,
    O,
    X,
    O_SOLID,
    X_SOLID,
    O_UNDERLINED,
    X_UNDERLINED,
    O_GHOST,
    X_GHOST;

    public static Style of(Mark side) {
        return side == Mark.O ? O : X;
    }

    /** The side's colour as a background. */
    public static Style solid(Mark side) {
        return side == Mark.O ? O_SOLID : X_SOLID;
    }

    public static Style underlined(Mark side) {
        return side == Mark.O ? O_UNDERLINED : X_UNDERLINED;
    }

    /** For a move that a search expects, but that nobody has played. */
    public static Style ghost(Mark side) {
        return side == Mark.O ? O_GHOST : X_GHOST;
    }
}
