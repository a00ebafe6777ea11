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
 * How a game ended. In a file this is the sentence of {@link #toString}, such as "O forfeits, timeout after 500 ms".
 *
 * @param loser the side that resigned or forfeited, if the sentence names that side
 * @param cause what went wrong, such as "illegal move: B2 is already taken". It may quote outside text
 */
public record Ending(Kind kind, Optional<Mark> loser, String cause) {
    public enum Kind {
        /** The game goes on, or was called off. */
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

    /** The ending of a game that the board alone has decided, or has yet to decide. */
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

    /** A timeout whose limit is not known, as in another program's file. */
    public static Ending timeout() {
        return new Ending(Kind.TIMEOUT, TIMEOUT);
    }

    public static Ending fault(String cause) {
        return new Ending(Kind.FAULT, cause);
    }

    /** Reads a sentence from a file, in any case. Any other words count as the cause of a fault. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Ending parse(String sentence) {
        String words = Text.trim(sentence);
        Matcher concession = CONCESSION.matcher(words);
        if (concession.matches()) {
            Ending ending = concession.group("resigns") != null
                    ? RESIGNATION
                    : forfeit(Objects.requireNonNullElse(concession.group("cause"), ""));
            return ending.by(Mark.parse(concession.group("loser")));
        }
        return switch (Text.lower(words)) {
            case "line" -> LINE;
            case "full board" -> FULL_BOARD;
            case "resigns" -> RESIGNATION;
            default -> forfeit(sentence);
        };
    }

    private static Ending forfeit(String cause) {
        return new Ending(Text.lower(cause).startsWith(TIMEOUT) ? Kind.TIMEOUT : Kind.FAULT, cause);
    }

    /** This resignation or forfeit, as an act of {@code side}. */
    public Ending by(Mark side) {
        return new Ending(kind, Optional.of(side), cause);
    }

    /** Words alone can't tell a forfeit from an early draw or a game that was called off, so the result decides. */
    Ending fitting(Outcome result) {
        return switch (result) {
            case UNFINISHED -> calledOff(toString());
            case DRAW -> kind == Kind.FULL_BOARD ? this : new Ending(Kind.EARLY_DRAW, toString());
            case O_WON, X_WON -> kind == Kind.FULL_BOARD ? fault(cause) : this;
        };
    }

    /** Whether a side lost by a timeout or another fault. A resignation is no forfeit. */
    public boolean isForfeit() {
        return kind == Kind.TIMEOUT || kind == Kind.FAULT;
    }

    public Ending withCause(String fullerCause) {
        return new Ending(kind, loser, fullerCause);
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
