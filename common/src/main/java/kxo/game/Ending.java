package kxo.game;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;

/**
 * How a game ended. A record stores this as its {@code reason}, which {@link #reason} writes and {@link #parse} reads.
 *
 * @param cause what the loser did wrong, such as "illegal move: B2 is already taken". It may quote outside text, and is
 *     empty unless the game was forfeited
 */
public record Ending(Kind kind, String cause) {
    public enum Kind {
        UNFINISHED,
        LINE,
        FULL_BOARD,
        /** A draw before the board is full, by agreement or by a judge. */
        EARLY_DRAW,
        RESIGNATION,
        TIMEOUT,
        /** Any other forfeit: an illegal move, a crash, or leaving the game. */
        FAULT
    }

    public static final Ending RESIGNATION = new Ending(Kind.RESIGNATION, "");

    public static final Ending EARLY_DRAW = new Ending(Kind.EARLY_DRAW, "");

    private static final String TIMEOUT = "timeout";
    private static final Pattern RESIGNS = Pattern.compile("(?i)(?:[OX]\\s+)?resigns");
    private static final Pattern FORFEITS = Pattern.compile("(?i)[OX]\\s+forfeits(?:,\\s*|$)");

    /** The ending of a game that the board alone has decided, or has yet to decide. */
    public static Ending onBoard(Outcome outcome) {
        Kind kind = switch (outcome) {
            case O_WON, X_WON -> Kind.LINE;
            case DRAW -> Kind.FULL_BOARD;
            case UNFINISHED -> Kind.UNFINISHED;
        };
        return new Ending(kind, "");
    }

    public static Ending timeout(Duration limit) {
        return new Ending(Kind.TIMEOUT, TIMEOUT + " after " + limit.toMillis() + " ms");
    }

    /** A timeout whose limit is not known, as in another program's file. */
    public static Ending timeout() {
        return new Ending(Kind.TIMEOUT, TIMEOUT);
    }

    public static Ending fault(String cause) {
        return new Ending(Kind.FAULT, cause);
    }

    /** Reads a record's reason, in any case. A loss for a reason in any other words counts as a fault. */
    static Ending parse(Outcome result, String reason) {
        String words = Text.trim(reason);
        if (result == Outcome.DRAW && !words.equalsIgnoreCase(GameRecord.FULL_BOARD)) {
            return EARLY_DRAW;
        }
        if (result.winner().isEmpty() || words.equalsIgnoreCase(GameRecord.LINE)) {
            return onBoard(result);
        }
        if (RESIGNS.matcher(words).matches()) {
            return RESIGNATION;
        }
        Matcher forfeits = FORFEITS.matcher(words);
        String cause = forfeits.lookingAt() ? words.substring(forfeits.end()) : words;
        return new Ending(Text.lower(cause).startsWith(TIMEOUT) ? Kind.TIMEOUT : Kind.FAULT, cause);
    }

    /** The words for a record with this result, such as "line" or "O forfeits, timeout after 500 ms". */
    public String reason(Outcome result) {
        return switch (kind) {
            case UNFINISHED -> "";
            case LINE -> GameRecord.LINE;
            case FULL_BOARD -> GameRecord.FULL_BOARD;
            case EARLY_DRAW -> "agreed or adjudicated";
            case RESIGNATION -> loser(result) + " resigns";
            case TIMEOUT, FAULT -> loser(result) + " forfeits" + (cause.isEmpty() ? "" : ", " + cause);
        };
    }

    private static Mark loser(Outcome result) {
        return result.winner().orElseThrow().other();
    }

    /** Whether a side lost by a timeout or another fault. A resignation is no forfeit. */
    public boolean isForfeit() {
        return kind == Kind.TIMEOUT || kind == Kind.FAULT;
    }

    public Ending withCause(String fullerCause) {
        return new Ending(kind, fullerCause);
    }
}
