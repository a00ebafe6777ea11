package kxo.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.base.Internal;
import kxo.base.Text;
import kxo.json.Omissible;

/**
 * A game as it is stored in a file or sent to a watcher.
 *
 * @param seed the seed of the run that played the game
 * @param accounts the Unix account of each side that was a guest
 * @param opening how many moves at the start were set beforehand, and not chosen by the players
 * @param notes a note for each move, or an empty list
 * @param ended when the game ended, to the second. Only a game that has been written to a file has a time
 * @param match only for a game of a match
 */
public record GameRecord(
        Rules rules,
        @JsonProperty("agents") Players players,
        long seed,
        Mark first,
        List<Cell> moves,
        Outcome result,
        @JsonProperty("reason") Ending ending,
        @Omissible Map<Mark, String> accounts,

        @Omissible int opening,

        @Omissible List<MoveNote> notes,
        @Omissible Optional<Instant> ended,
        @Omissible Optional<Fixture> match) {

    @JsonCreator
    public GameRecord {
        moves = List.copyOf(moves);
        ending = ending.fitting(result);
        accounts = Map.copyOf(accounts);
        // A tool that cuts the moves short may leave the opening and the notes as they were. The game must still open.
        opening = Math.max(0, Math.min(opening, moves.size()));
        notes = notes.size() != moves.size() || notes.stream().allMatch(MoveNote.NONE::equals)
                ? List.of()
                : List.copyOf(notes);
    }

    /** A game without accounts, notes or a time. {@code reason} is as {@link #reason} gives it. */
    public GameRecord(
            Rules rules, Players players, long seed, Mark first, List<Cell> moves, Outcome result, String reason) {
        this(rules, players, seed, first, moves, result, Ending.parse(reason), Map.of(), 0);
    }

    /** A game without notes or a time. */
    public GameRecord(
            Rules rules,
            Players players,
            long seed,
            Mark first,
            List<Cell> moves,
            Outcome result,
            Ending ending,
            Map<Mark, String> accounts,
            int opening) {
        this(
                rules,
                players,
                seed,
                first,
                moves,
                result,
                ending,
                accounts,
                opening,
                List.of(),
                Optional.empty(),
                Optional.empty());
    }

    /** The game that these moves make, with the result that the board shows. An illegal move is refused. */
    public static GameRecord played(Rules rules, Players players, Mark first, List<Cell> moves) {
        Outcome result = Position.after(rules, first, moves).outcome();
        return new GameRecord(rules, players, 0, first, moves, result, Ending.onBoard(result), Map.of(), 0);
    }

    /** The same game, with its place in a match. */
    public GameRecord inMatch(Fixture fixture) {
        return copy(ending, opening, notes, ended, Optional.of(fixture));
    }

    /** The same game, with the time at which it ended. */
    @Internal
    public GameRecord endedAt(Instant time) {
        return copy(ending, opening, notes, Optional.of(time.truncatedTo(ChronoUnit.SECONDS)), match);
    }

    /** The same game, with the length of its opening and a note for each move. */
    public GameRecord annotated(int openingMoves, List<MoveNote> moveNotes) {
        return copy(ending, openingMoves, moveNotes, ended, match);
    }

    private GameRecord copy(
            Ending ending, int opening, List<MoveNote> notes, Optional<Instant> ended, Optional<Fixture> match) {
        return new GameRecord(
                rules, players, seed, first, moves, result, ending, accounts, opening, notes, ended, match);
    }

    /** The side that made the move after {@code plies} others. */
    public Mark mover(int plies) {
        return first.after(plies);
    }

    /** The note of the move after {@code plies} others. */
    public MoveNote note(int plies) {
        return notes.isEmpty() ? MoveNote.NONE : notes.get(plies);
    }

    /** Why the game ended, in words: "line", "full board", or a sentence such as "X resigns". */
    public String reason() {
        return ending.toString();
    }

    /** The position after the first {@code plies} moves. */
    public Position positionAfter(int plies) {
        return Position.after(rules, first, moves.subList(0, plies));
    }

    public Position lastPosition() {
        return Position.after(rules, first, moves);
    }

    /**
     * This record, if its moves are legal and fit its result; else an {@link IllegalArgumentException}. Where the moves
     * end the game, they give the reason too.
     */
    public GameRecord verified() {
        Outcome onBoard = lastPosition().outcome();
        if (onBoard != result && (onBoard.isOver() || !endedOffBoard())) {
            throw new IllegalArgumentException("the result is given as '" + result.describe() + "', but the moves say '"
                    + onBoard.describe() + "'");
        }
        if (forfeited() && ending.loser().equals(result.winner())) {
            throw new IllegalArgumentException(
                    "the result is given as '" + result.describe() + "', but the reason says " + Text.quote(reason()));
        }
        return onBoard.isOver() ? copy(Ending.onBoard(result), opening, notes, ended, match) : this;
    }

    /** Whether a side lost off the board, by a forfeit or by resigning. */
    public boolean forfeited() {
        return result.winner().isPresent() && ending.kind() != Ending.Kind.LINE;
    }

    /** Whether the game has a result that its moves don't show: a forfeit, a resignation or an early draw. */
    public boolean endedOffBoard() {
        return forfeited() || ending.kind() == Ending.Kind.EARLY_DRAW;
    }

    /** Such as "O won in 5 moves". The reason for a forfeit is outside text, and is made plain. */
    public String summary() {
        if (endedOffBoard()) {
            return result.describe() + ": " + Text.plain(reason());
        }
        return result.describe()
                + (result.winner().isPresent() ? " in " : " after ")
                + Text.count(moves.size(), "move");
    }
}
