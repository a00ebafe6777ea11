package kxo.user.viewer.terminal;

/** A key press or a mouse click. */
public sealed interface Key {
    /** A printable ASCII character, or a control character for a key typed with Ctrl. */
    record Typed(char character) implements Key {}

    /** A click of the left button, at a column and row that count from zero. */
    record Click(int x, int y) implements Key {}

    enum Named implements Key {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        HOME,
        END,
        PAGE_UP,
        PAGE_DOWN,
        TAB,
        BACK_TAB,
        ENTER,
        ESCAPE,
        BACKSPACE,
        /** Input that no page can use: a paste, Alt with a key, a function key, or a character with no ASCII form. */
        UNKNOWN
    }

    /** Whether this key typed one of these characters. */
    default boolean isOneOf(String characters) {
        return this instanceof Typed typed && characters.indexOf(typed.character()) >= 0;
    }

    /** Whether this is one of the kernel module's two keys, which reach the bottom page from any page above it. */
    default boolean isGlobal() {
        return isOneOf("" + CTRL_P + CTRL_Q);
    }

    char CTRL_C = 'C' - '@';
    char CTRL_D = 'D' - '@';
    char CTRL_L = 'L' - '@';
    char CTRL_P = 'P' - '@';
    char CTRL_Q = 'Q' - '@';
    char CTRL_Z = 'Z' - '@';
}
