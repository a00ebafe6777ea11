package kxo.user.viewer.terminal;

/** A key press or a mouse click. */
public sealed interface Key {
    /** A printable ASCII character, or a control character for a key typed with Ctrl. */
    record Typed(char character) implements Key {}

    /** A click of the left mouse button. The column {@code x} and the row {@code y} count from 0. */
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

    default boolean isOneOf(String characters) {
        return this instanceof Typed typed && characters.indexOf(typed.character()) >= 0;
    }

    /** Returns whether this key is Ctrl+P or Ctrl+Q. The main page gets these keys even while another page is open. */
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
