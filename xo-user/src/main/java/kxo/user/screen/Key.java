package kxo.user.screen;

/** A key press or a mouse click. */
public sealed interface Key {
    /** A printable character, or a control character for a key typed with Ctrl. */
    record Typed(char character) implements Key {}

    /** A click of the left button, counted from zero. */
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
        BACKSPACE
    }

    char CTRL_C = 'C' - '@';
    char CTRL_D = 'D' - '@';
    char CTRL_L = 'L' - '@';
    char CTRL_P = 'P' - '@';
    char CTRL_Q = 'Q' - '@';
    char CTRL_Z = 'Z' - '@';
}
