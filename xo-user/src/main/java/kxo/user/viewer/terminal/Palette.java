package kxo.user.viewer.terminal;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.utils.AttributedStyle;

/**
 * The colour and weight of each {@link Style}. O is blue and X is orange, at a medium brightness: these can be read on
 * light and dark backgrounds, and most colour-blind people can tell them apart.
 */
public enum Palette {
    /** For {@code NO_COLOR}: weight and reverse video only. */
    NONE,
    BASIC,
    FULL;

    public static Palette choose(Map<String, String> environment) {
        String type = environment.getOrDefault("TERM", "");
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty() || type.startsWith("vt")) {
            return NONE;
        }
        boolean rich = Stream.of("256", "direct", "kitty", "alacritty", "foot", "ghostty")
                .anyMatch(type::contains);
        return rich || environment.containsKey("COLORTERM") ? FULL : BASIC;
    }

    /** For each style, the escape sequence that switches to it from any other. */
    public Map<Style, String> sequences() {
        Map<Style, String> sequences = new EnumMap<>(Style.class);
        for (Style style : Style.values()) {
            String codes = look(style).toAnsi().strip();
            sequences.put(style, codes.isEmpty() ? "\033[0m" : "\033[0;" + codes + "m");
        }
        return sequences;
    }

    private AttributedStyle look(Style style) {
        return switch (style) {
            case PLAIN -> AttributedStyle.DEFAULT;
            case STRONG -> AttributedStyle.BOLD;
            case FAINT -> this == FULL ? AttributedStyle.DEFAULT.foreground(244) : AttributedStyle.DEFAULT.faint();
            case BANNER -> AttributedStyle.INVERSE.bold();
            case ALERT -> bold(167, AttributedStyle.RED);
            case ACCENT -> bold(35, AttributedStyle.GREEN);
            case CURSOR -> look(Style.ACCENT).inverse();
            case HEAT -> coloured(AttributedStyle.DEFAULT, 35, AttributedStyle.GREEN);
            case THREAT -> bold(163, AttributedStyle.MAGENTA).inverse().underline();
            case O -> bold(32, AttributedStyle.BLUE);
            case X -> bold(166, AttributedStyle.RED);
            case O_SOLID -> look(Style.O).inverse();
            case X_SOLID -> look(Style.X).inverse();
            case O_UNDERLINED -> look(Style.O).underline();
            case X_UNDERLINED -> look(Style.X).underline();
            case O_GHOST -> coloured(AttributedStyle.DEFAULT, 67, AttributedStyle.BLUE);
            case X_GHOST -> coloured(AttributedStyle.DEFAULT, 137, AttributedStyle.RED);
        };
    }

    private AttributedStyle bold(int full, int basic) {
        return coloured(AttributedStyle.BOLD, full, basic);
    }

    private AttributedStyle coloured(AttributedStyle weight, int full, int basic) {
        return this == NONE ? weight : weight.foreground(this == FULL ? full : basic);
    }
}
