package kxo.protocol;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import kxo.base.Text;

/** The kernel module's three state flags. They are written as the module writes them, such as {@code 1 1 0}. */
public record Flags(boolean display, boolean resume, boolean end) {
    public static final Flags RUNNING = new Flags(true, true, false);

    @JsonCreator
    public static Flags parse(String text) {
        if (!text.matches("[01] [01] [01]")) {
            throw new IllegalArgumentException("a state looks like '1 1 0', not " + Text.quote(text));
        }
        return new Flags(text.charAt(0) == '1', text.charAt(2) == '1', text.charAt(4) == '1');
    }

    @JsonValue
    @Override
    public String toString() {
        return (display ? "1 " : "0 ") + (resume ? "1 " : "0 ") + (end ? "1" : "0");
    }
}
