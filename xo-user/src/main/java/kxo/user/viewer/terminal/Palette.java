package kxo.user.viewer.terminal;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.utils.AttributedStyle;

/** Maps each {@link Style} to terminal colours and attributes. */
public enum Palette {
    /** Uses no colours, only attributes such as bold and reverse video. */
    NONE,
    /** Uses the eight basic ANSI colours. */
    BASIC,
    /** Uses the 256-colour palette. */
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

    /** Returns the escape sequence for each style. Each sequence first resets the previous style. */
    public Map<Style, String> sequences() {
        Map<Style, String> sequences = new EnumMap<>(Style.class);
        for (Style style : Style.values()) {
            String codes = attributes(style).toAnsi().strip();
            sequences.put(style, codes.isEmpty() ? "\033[0m" : "\033[0;" + codes + "m");
        }
        return sequences;
    }

    private AttributedStyle attributes(Style style) {
        return switch (style) {
            case PLAIN -> AttributedStyle.DEFAULT;
            case STRONG -> AttributedStyle.BOLD;
            case FAINT -> this == FULL ? AttributedStyle.DEFAULT.foreground(244) : AttributedStyle.DEFAULT.faint();
            case BANNER -> AttributedStyle.INVERSE.bold();
            case ALERT -> bold(167, AttributedStyle.RED);
            case ACCENT -> bold(35, AttributedStyle.GREEN);
            case CURSOR -> attributes(Style.ACCENT).inverse();
            case HEAT -> coloured(AttributedStyle.DEFAULT, 35, AttributedStyle.GREEN);
            case THREAT -> bold(163, AttributedStyle.MAGENTA).inverse().underline();
            // Blue and orange suit light and dark backgrounds, and most colour-blind people can tell them apart.
            case O -> bold(32, AttributedStyle.BLUE);
            case X -> bold(166, AttributedStyle.RED);
            case O_SOLID -> attributes(Style.O).inverse();
            case X_SOLID -> attributes(Style.X).inverse();
            case O_UNDERLINED -> attributes(Style.O).underline();
            case X_UNDERLINED -> attributes(Style.X).underline();
            case O_DIM -> coloured(AttributedStyle.DEFAULT, 67, AttributedStyle.BLUE);
            case X_DIM -> coloured(AttributedStyle.DEFAULT, 137, AttributedStyle.RED);
        };
    }

    private AttributedStyle bold(int full, int basic) {
        return coloured(AttributedStyle.BOLD, full, basic);
    }

    private AttributedStyle coloured(AttributedStyle weight, int full, int basic) {
        return this == NONE ? weight : weight.foreground(this == FULL ? full : basic);
    }
}
