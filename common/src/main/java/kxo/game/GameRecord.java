package kxo.game;

import static java.util.Optional.empty;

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
 * The record of one game, as it is stored in a file or sent to a watcher.
 *
 * @param seed the {@code --seed} of the daemon or match that played the game
 * @param accounts the Unix account of each guest, which is an outside player that joined the daemon
 * @param opening the number of moves at the start that were random or from a book, and not chosen by the players
 * @param notes one note for each move, or an empty list
 * @param ended the time at which the game ended, to the second; present only in records that were written to a file
 * @param match the game's place in its match; empty if the game was not part of a match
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
        ending = ending.consistentWith(result);
        accounts = Map.copyOf(accounts);
        // Accept a record in which another tool has shortened `moves` without updating `opening` and `notes`.
        opening = Math.max(0, Math.min(opening, moves.size()));
        notes = notes.size() != moves.size() || notes.stream().allMatch(MoveNote.NONE::equals)
                ? List.of()
                : List.copyOf(notes);
    }

    /** Creates a record without accounts, notes or an end time. {@code reason} has the form of {@link #reason()}. */
    public GameRecord(
            Rules rules, Players players, long seed, Mark first, List<Cell> moves, Outcome result, String reason) {
        this(rules, players, seed, first, moves, result, Ending.parse(reason), Map.of(), 0);
    }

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
        this(rules, players, seed, first, moves, result, ending, accounts, opening, List.of(), empty(), empty());
    }

    /**
     * Returns the record of a game with these moves, whose result is taken from the final position.
     *
     * @throws IllegalArgumentException if a move is illegal
     */
    public static GameRecord played(Rules rules, Players players, Mark first, List<Cell> moves) {
        Outcome result = Position.after(rules, first, moves).outcome();
        return new GameRecord(rules, players, 0, first, moves, result, Ending.onBoard(result), Map.of(), 0);
    }

    public GameRecord inMatch(Fixture fixture) {
        return copy(ending, opening, notes, ended, Optional.of(fixture));
    }

    @Internal
    public GameRecord endedAt(Instant time) {
        return copy(ending, opening, notes, Optional.of(time.truncatedTo(ChronoUnit.SECONDS)), match);
    }

    public GameRecord annotated(int openingMoves, List<MoveNote> moveNotes) {
        return copy(ending, openingMoves, moveNotes, ended, match);
    }

    private GameRecord copy(
            Ending ending, int opening, List<MoveNote> notes, Optional<Instant> ended, Optional<Fixture> match) {
        return new GameRecord(
                rules, players, seed, first, moves, result, ending, accounts, opening, notes, ended, match);
    }

    /** Returns the side that played the move with index {@code plies}. The first move has index 0. */
    public Mark mover(int plies) {
        return first.after(plies);
    }

    /** Returns the note of the move with index {@code plies}. The first move has index 0. */
    public MoveNote note(int plies) {
        return notes.isEmpty() ? MoveNote.NONE : notes.get(plies);
    }

    /** Returns why the game ended: "line", "full board", or a sentence such as "X resigns". */
    public String reason() {
        return ending.toString();
    }

    /** Returns the position after the first {@code plies} moves. */
    public Position positionAfter(int plies) {
        return Position.after(rules, first, moves.subList(0, plies));
    }

    public Position lastPosition() {
        return Position.after(rules, first, moves);
    }

    /**
     * Checks the moves against the result, and returns the record. If the final position ends the game, the returned
     * record takes its reason from that position.
     *
     * @throws IllegalArgumentException if a move is illegal, or the result contradicts the moves or the reason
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

    /** Returns whether a side lost by a forfeit or a resignation, and not by the opponent's line. */
    public boolean forfeited() {
        return result.winner().isPresent() && ending.kind() != Ending.Kind.LINE;
    }

    /** Returns whether the game has a result that its moves don't show: a forfeit, a resignation or an early draw. */
    public boolean endedOffBoard() {
        return forfeited() || ending.kind() == Ending.Kind.EARLY_DRAW;
    }

    /** Returns a summary such as "O won in 5 moves". Control characters in the reason for a forfeit are escaped. */
    public String summary() {
        if (endedOffBoard()) {
            return result.describe() + ": " + Text.escape(reason());
        }
        String preposition = result.winner().isPresent() ? " in " : " after ";
        return result.describe() + preposition + Text.count(moves.size(), "move");
    }
}
