package kxo.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import kxo.ai.Answer;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.MoveNote;
import kxo.game.Openings;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Thought;
import org.jspecify.annotations.Nullable;

/** The immutable state of one game. Playing a move returns a new {@code Game}, which shares the earlier moves. */
public final class Game {
    /** The facts that are fixed when a game starts. {@code accounts} has the Unix account of each guest. */
    record Start(
            GameSettings settings,
            Players players,
            Map<Mark, String> accounts,
            Mark first,
            long seed,
            int board,
            long round,
            List<Cell> bookMoves) {}

    /** A node in the linked list of moves. The thinking time and the estimate are NaN if they are unknown. */
    private record Ply(
            Cell cell,
            float millis,
            float estimate,
            @Nullable Ply previous) {
        MoveNote note() {
            return new MoveNote(unlessNaN(millis), unlessNaN(estimate));
        }

        private static OptionalDouble unlessNaN(float value) {
            return Float.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
        }
    }

    private final Start start;
    private final @Nullable Ply lastPly;
    private final Position position;
    private final Map<Mark, Thought> thoughts;

    /** An ending that the position doesn't show: a resignation, a forfeit, or a game that was called off. */
    private final @Nullable Ending earlyEnd;

    Game(Start start) {
        this(start, null, Position.empty(start.settings().rules(), start.first()), Map.of(), null);
    }

    private Game(
            Start start, @Nullable Ply last, Position position, Map<Mark, Thought> thoughts, @Nullable Ending end) {
        this.start = start;
        this.lastPly = last;
        this.position = position;
        this.thoughts = thoughts;
        this.earlyEnd = end;
    }

    public Game assignedTo(int board, long round, Map<Mark, String> accounts) {
        return new Game(new Start(
                settings(), players(), accounts, start.first(), start.seed(), board, round, start.bookMoves()));
    }

    Game renumbered(int board) {
        return new Game(assignedTo(board, round(), start.accounts()).start, lastPly, position, thoughts, earlyEnd);
    }

    public int boardNumber() {
        return start.board();
    }

    public Mark first() {
        return start.first();
    }

    public boolean isGuest(Mark side) {
        return start.accounts().containsKey(side);
    }

    /** Returns the number of this game in its board's series of games, counted from 1. */
    public long round() {
        return start.round();
    }

    /** Returns the length of the opening, whose moves are random or from a book and not chosen by the players. */
    public int opening() {
        return start.bookMoves.isEmpty() ? settings().opening() : start.bookMoves.size();
    }

    /** Returns whether the side's player has chosen at least one move. Opening moves don't count. */
    public boolean hasMoved(Mark side) {
        return position.plies() - opening() >= (position.turn() == side ? 2 : 1);
    }

    public GameSettings settings() {
        return start.settings();
    }

    public Players players() {
        return start.players();
    }

    public Position position() {
        return position;
    }

    public List<Cell> moves() {
        Cell[] cells = new Cell[position.plies()];
        int index = cells.length;
        for (Ply ply = lastPly; ply != null; ply = ply.previous()) {
            cells[--index] = ply.cell();
        }
        return List.of(cells);
    }

    /** Returns the report of each side's latest search. A side that has not searched has no entry. */
    public Map<Mark, Thought> thoughts() {
        return thoughts;
    }

    public boolean isOver() {
        return earlyEnd != null || position.outcome().isOver();
    }

    public Optional<String> callOffCause() {
        return earlyEnd != null && earlyEnd.loser().isEmpty() ? Optional.of(earlyEnd.cause()) : Optional.empty();
    }

    public long moveSeed() {
        // The seed depends only on the game's seed and the ply, so a restarted search chooses the same move.
        return Rng.derive(start.seed(), position.plies());
    }

    boolean inOpening() {
        return position.plies() < opening() && !isOver();
    }

    /** Returns the moves of this game's opening. Call this method before the first move is played. */
    public List<Cell> openingMoves() {
        Game game = this;
        while (game.inOpening()) {
            game = game.afterOpeningMove();
        }
        return game.moves();
    }

    Game afterOpeningMove() {
        List<Cell> book = start.bookMoves();
        return after(book.isEmpty() ? Openings.randomMove(position, new Rng(moveSeed())) : book.get(position.plies()));
    }

    /** Plays {@code cell} for the side to move. An illegal move causes an {@link IllegalArgumentException}. */
    public Game after(Cell cell) {
        return after(new Ply(cell, Float.NaN, Float.NaN, lastPly), thoughts);
    }

    Game after(Answer answer, Duration time) {
        Thought earlier = thoughts.get(position.turn());
        double millis = time.toNanos() / 1e6;
        double total = millis + (earlier == null ? 0 : earlier.totalMillis());
        Map<Mark, Thought> latest = new HashMap<>(thoughts);
        latest.put(position.turn(), answer.toThought(millis, total));
        float estimate = (float) answer.estimate().orElse(Double.NaN);
        return after(new Ply(answer.move(), (float) millis, estimate, lastPly), Map.copyOf(latest));
    }

    private Game after(Ply ply, Map<Mark, Thought> latest) {
        if (isOver()) {
            throw new IllegalArgumentException("the game is over");
        }
        return new Game(start, ply, position.play(ply.cell()), latest, null);
    }

    public Game concededBy(Mark loser, Ending ending) {
        return new Game(start, lastPly, position, thoughts, ending.by(loser));
    }

    /** Ends the game without a result. */
    public Game calledOff(String cause) {
        return new Game(start, lastPly, position, thoughts, Ending.calledOff(cause));
    }

    public Game rewoundTo(int plies) {
        Ply ply = lastPly;
        for (int left = position.plies(); ply != null && left > plies; left--) {
            ply = ply.previous();
        }
        return new Game(
                start, ply, Position.after(position.rules(), start.first(), moves().subList(0, plies)), Map.of(), null);
    }

    /** Returns the side that starts the board's next game, which is the side that did not move last in this game. */
    public Mark nextFirst() {
        return lastPly == null ? start.first().other() : position.turn();
    }

    /** Returns the game's record with each move's thinking time and estimate, for a record file. */
    public GameRecord annotatedRecord() {
        Deque<MoveNote> notes = new ArrayDeque<>();
        for (Ply ply = lastPly; ply != null; ply = ply.previous()) {
            notes.addFirst(ply.note());
        }
        return record().annotated(opening(), List.copyOf(notes));
    }

    /** Returns the game's record without the moves' thinking times and estimates, to keep messages small. */
    public GameRecord record() {
        Ending ending = earlyEnd == null ? Ending.onBoard(position.outcome()) : earlyEnd;
        Outcome result = earlyEnd == null ? position.outcome() : earlyEnd.outcome();
        Rules rules = position.rules();
        long seed = settings().seed();
        return new GameRecord(rules, players(), seed, first(), moves(), result, ending, start.accounts(), opening());
    }
}
