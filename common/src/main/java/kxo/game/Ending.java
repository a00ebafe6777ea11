package kxo.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;

/**
 * The way in which a game ended. A record stores the ending as the text of {@link #toString}, such as "O forfeits,
 * timeout after 500 ms".
 *
 * @param loser the side that resigned or forfeited, if that side is known
 * @param cause the reason, such as "illegal move: B2 is already taken". The text may quote untrusted input
 */
public record Ending(Kind kind, Optional<Mark> loser, String cause) {
    public enum Kind {
        /** The game is still in progress, or was called off. */
        UNFINISHED,
        LINE,
        FULL_BOARD,
        /** The game was drawn before the board was full, by agreement or by adjudication. */
        EARLY_DRAW,
        RESIGNATION,
        TIMEOUT,
        /** A side forfeited for a reason other than time: an illegal move, a crash, or leaving the game. */
        FAULT
    }

    public static final Ending LINE = new Ending(Kind.LINE, "line");
    public static final Ending FULL_BOARD = new Ending(Kind.FULL_BOARD, "full board");
    public static final Ending EARLY_DRAW = new Ending(Kind.EARLY_DRAW, "agreed or adjudicated");
    public static final Ending RESIGNATION = new Ending(Kind.RESIGNATION, "");

    private static final String TIMEOUT = "timeout";
    private static final Pattern CONCESSION =
            Pattern.compile("(?is)(?<loser>[OX])\\s+(?:(?<resigns>resigns)|forfeits(?:,\\s*(?<cause>.*))?)");

    private Ending(Kind kind, String cause) {
        this(kind, Optional.empty(), cause);
    }

    public static Ending onBoard(Outcome outcome) {
        return switch (outcome) {
            case O_WON, X_WON -> LINE;
            case DRAW -> FULL_BOARD;
            case UNFINISHED -> calledOff("");
        };
    }

    public static Ending calledOff(String cause) {
        return new Ending(Kind.UNFINISHED, cause);
    }

    public static Ending timeout(Duration limit) {
        return new Ending(Kind.TIMEOUT, TIMEOUT + " after " + limit.toMillis() + " ms");
    }

    /** Returns a loss on time whose time limit is unknown, as in a game that is read from another program's file. */
    public static Ending timeout() {
        return new Ending(Kind.TIMEOUT, TIMEOUT);
    }

    public static Ending fault(String cause) {
        return new Ending(Kind.FAULT, cause);
    }

    /** Parses the text of {@link #toString}, ignoring case. Unknown text becomes the cause of a {@link Kind#FAULT}. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Ending parse(String sentence) {
        return switch (Text.lower(Text.trim(sentence))) {
            case "line" -> LINE;
            case "full board" -> FULL_BOARD;
            case "resigns" -> RESIGNATION;
            default -> parseConcession(sentence);
        };
    }

    private static Ending parseConcession(String sentence) {
        Matcher concession = CONCESSION.matcher(Text.trim(sentence));
        if (!concession.matches()) {
            return forfeit(sentence);
        }
        Ending ending = concession.group("resigns") != null
                ? RESIGNATION
                : forfeit(Objects.requireNonNullElse(concession.group("cause"), ""));
        return ending.by(Mark.parse(concession.group("loser")));
    }

    private static Ending forfeit(String cause) {
        return new Ending(Text.lower(cause).startsWith(TIMEOUT) ? Kind.TIMEOUT : Kind.FAULT, cause);
    }

    /** Returns a copy of this ending in which {@code side} is the side that resigned or forfeited. */
    public Ending by(Mark side) {
        return new Ending(kind, Optional.of(side), cause);
    }

    /** Returns this ending with its kind corrected to match the game's result. */
    Ending consistentWith(Outcome result) {
        // parse() treats any unknown text as a forfeit, which is wrong if the game was drawn or called off.
        return switch (result) {
            case UNFINISHED -> calledOff(toString());
            case DRAW -> kind == Kind.FULL_BOARD ? this : new Ending(Kind.EARLY_DRAW, toString());
            case O_WON, X_WON -> kind == Kind.FULL_BOARD ? fault(cause) : this;
        };
    }

    /** Returns the result of a game that ended in this way: a win for the loser's opponent, or no result. */
    public Outcome outcome() {
        return loser.map(side -> Outcome.wonBy(side.other())).orElse(Outcome.UNFINISHED);
    }

    public boolean isForfeit() {
        return kind == Kind.TIMEOUT || kind == Kind.FAULT;
    }

    public Ending withCause(String newCause) {
        return new Ending(kind, loser, newCause);
    }

    @JsonValue
    @Override
    public String toString() {
        if (kind == Kind.RESIGNATION) {
            return loser.map(side -> side + " resigns").orElse("resigns");
        }
        return loser.map(side -> side + " forfeits" + (cause.isEmpty() ? "" : ", " + cause))
                .orElse(cause);
    }
}
