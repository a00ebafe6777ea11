package kxo.user.screen;

import java.util.OptionalDouble;
import java.util.stream.Collectors;
import kxo.base.Text;
import kxo.game.Value;
import kxo.protocol.AgentStats;

/** Formats numbers briefly, for narrow columns. */
public final class Figures {
    private Figures() {}

    /** Such as 950, 12k or 3.4M. */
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

    /** An expected score. Only a proof is certain, so it stops short of 0% and 100%. */
    public static String percent(double expected) {
        return Math.max(1, Math.min(99, Math.round(100 * expected))) + "%";
    }

    /** A player's opinion, in words. */
    static String belief(Value value, OptionalDouble estimate) {
        if (value != Value.UNKNOWN) {
            return "sees a " + value;
        }
        return estimate.isPresent() ? "expects " + percent(estimate.getAsDouble()) : "";
    }

    public static String load(AgentStats agent) {
        return agent.load().stream()
                .map(load -> Text.decimal(load, load < 9.995 ? 2 : load < 99.95 ? 1 : 0))
                .collect(Collectors.joining(" "));
    }
}
