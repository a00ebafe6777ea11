package kxo.user.viewer.board;

import java.util.OptionalDouble;
import kxo.base.Text;

public final class Numbers {
    private Numbers() {}

    /** Formats a count in at most a few characters, such as 950, 12k or 3.4M. */
    public static String brief(long number) {
        if (number < 10_000) {
            return Long.toString(number);
        }
        return number < 1_000_000
                ? number / 1000 + "k"
                : Text.decimal(number / 1e6, number < 100_000_000 ? 1 : 0) + "M";
    }

    public static String time(double millis) {
        return millis >= 1000
                ? Text.decimal(millis / 1000, 1) + " s"
                : Text.decimal(millis, millis < 10 ? 1 : 0) + " ms";
    }

    /** Formats an expected score (0 to 1) as 1% to 99%, so that an estimate never looks like a proof. */
    public static String percent(double expected) {
        return Math.max(1, Math.min(99, Math.round(100 * expected))) + "%";
    }

    static String percent(OptionalDouble expected) {
        return expected.isPresent() ? percent(expected.getAsDouble()) : "";
    }

    /** Formats a fraction of the elapsed time as milliseconds per second. For example, 0.0052 gives "5.20". */
    public static String load(double share) {
        double millis = 1000 * share;
        return Text.decimal(millis, millis < 0.0995 ? 3 : millis < 9.995 ? 2 : millis < 99.95 ? 1 : 0);
    }
}
