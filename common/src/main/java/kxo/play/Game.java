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
import kxo.game.Thought;
import org.jspecify.annotations.Nullable;

/**
 * The state of one game. It is immutable: a move returns a new {@code Game}, which shares the earlier moves with the
 * old.
 */
public final class Game {

    /** What stays the same throughout. {@code bookMoves} is its opening, if that comes from a book. */
    record Start(
            GameSettings settings,
            Players players,
            Map<Mark, String> accounts,
            Mark first,
            long seed,
            int board,
            long round,
            List<Cell> bookMoves) {}

    /** {@code millis} and {@code estimate} are not numbers where they are unknown. */
    private record Ply(
            Cell cell,
            float millis,
            float estimate,
            @Nullable Ply previous) {
        MoveNote note() {
            return new MoveNote(known(millis), known(estimate));
        }

        private static OptionalDouble known(float figure) {
            return Float.isNaN(figure) ? OptionalDouble.empty() : OptionalDouble.of(figure);
        }
    }

    /** A result that the board doesn't show: a resignation, a forfeit, or a game that was called off. */
    private record Ruling(Outcome outcome, Ending ending) {}

    private final Start start;
    private final @Nullable Ply last;
    private final Position position;
    private final Map<Mark, Thought> thoughts;
    private final @Nullable Ruling ruling;

    Game(Start start) {
        this(start, null, Position.empty(start.settings().rules(), start.first()), Map.of(), null);
    }

    private Game(
            Start start, @Nullable Ply last, Position position, Map<Mark, Thought> thoughts, @Nullable Ruling ruling) {
        this.start = start;
        this.last = last;
        this.position = position;
        this.thoughts = thoughts;
        this.ruling = ruling;
    }

    /** This game before its first move, with new board and round numbers, and the Unix accounts of its guests. */
    public Game assignedTo(int board, long round, Map<Mark, String> accounts) {
        return new Game(new Start(
                settings(), players(), accounts, start.first(), start.seed(), board, round, start.bookMoves()));
    }

    /** This game as it stands, on another board. */
    Game renumbered(int board) {
        return new Game(assignedTo(board, round(), start.accounts()).start, last, position, thoughts, ruling);
    }

    public int boardNumber() {
        return start.board();
    }

    /** The side that started. */
    public Mark first() {
        return start.first();
    }

    public boolean isGuest(Mark side) {
        return start.accounts().containsKey(side);
    }

    public long round() {
        return start.round();
    }

    /** How many moves at the start are random or from a book, and so not chosen by the players. */
    public int opening() {
        return start.bookMoves().isEmpty()
                ? settings().opening()
                : start.bookMoves().size();
    }

    /** Whether a side has chosen a move itself. The moves of the opening don't count. */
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
        int at = cells.length;
        for (Ply ply = last; ply != null; ply = ply.previous()) {
            cells[--at] = ply.cell();
        }
        return List.of(cells);
    }

    /** Each side's latest search, if it has made one. */
    public Map<Mark, Thought> thoughts() {
        return thoughts;
    }

    /** Whether it has a result, or was called off. */
    public boolean isOver() {
        return ruling != null || position.outcome().isOver();
    }

    /** Why it was called off, if it was. */
    public Optional<String> callOffCause() {
        return Optional.ofNullable(ruling)
                .filter(end -> !end.outcome().isOver())
                .map(end -> end.ending().cause());
    }

    /** The seed for the next move. It depends on nothing else, so a cancelled search can simply be run again. */
    public long moveSeed() {
        return Rng.derive(start.seed(), position.plies());
    }

    boolean inOpening() {
        return position.plies() < opening() && !isOver();
    }

    /** The moves with which this game, which has yet to start, will open. */
    public List<Cell> openingMoves() {
        Game game = this;
        while (game.inOpening()) {
            game = game.afterOpeningMove();
        }
        return game.moves();
    }

    Game afterOpeningMove() {
        return after(
                start.bookMoves().isEmpty()
                        ? Openings.randomMove(position, new Rng(moveSeed()))
                        : start.bookMoves().get(position.plies()));
    }

    /** After a move by the side to move. An illegal one is refused with the cause. */
    public Game after(Cell cell) {
        return after(new Ply(cell, Float.NaN, Float.NaN, last), thoughts);
    }

    /** After a player's answer, which took this long. */
    Game after(Answer answer, Duration time) {
        Thought earlier = thoughts.get(position.turn());
        double millis = time.toNanos() / 1e6;
        double total = millis + (earlier == null ? 0 : earlier.totalMillis());
        Map<Mark, Thought> latest = new HashMap<>(thoughts);
        latest.put(
                position.turn(),
                new Thought(
                        millis,
                        answer.nodes(),
                        answer.value(),
                        answer.estimate(),
                        total,
                        answer.note(),
                        answer.depth(),
                        answer.shortLine(),
                        answer.candidates()));
        return after(
                new Ply(answer.move(), (float) millis, (float) answer.estimate().orElse(Double.NaN), last),
                Map.copyOf(latest));
    }

    private Game after(Ply ply, Map<Mark, Thought> latest) {
        if (isOver()) {
            throw new IllegalArgumentException("the game is over");
        }
        return new Game(start, ply, position.play(ply.cell()), latest, null);
    }

    /** This game, lost off the board by a resignation or a forfeit. */
    public Game concededBy(Mark loser, Ending ending) {
        return new Game(start, last, position, thoughts, new Ruling(Outcome.wonBy(loser.other()), ending.by(loser)));
    }

    /** Ended without a result. */
    public Game calledOff(String cause) {
        return new Game(start, last, position, thoughts, new Ruling(Outcome.UNFINISHED, Ending.calledOff(cause)));
    }

    /** As it stood after this many moves. */
    public Game rewoundTo(int plies) {
        Ply ply = last;
        for (int left = position.plies(); ply != null && left > plies; left--) {
            ply = ply.previous();
        }
        return new Game(
                start, ply, Position.after(position.rules(), start.first(), moves().subList(0, plies)), Map.of(), null);
    }

    /** Who starts the next game: the side that did not move last or, if nobody moved, the one that did not start. */
    public Mark nextFirst() {
        return last == null ? start.first().other() : position.turn();
    }

    /** The record for a file, with each move's time and estimate. */
    public GameRecord annotatedRecord() {
        Deque<MoveNote> notes = new ArrayDeque<>();
        for (Ply ply = last; ply != null; ply = ply.previous()) {
            notes.addFirst(ply.note());
        }
        return record().annotated(opening(), List.copyOf(notes));
    }

    /** The record without times and estimates, which is small enough to send to every watcher. */
    public GameRecord record() {
        Outcome outcome = ruling == null ? position.outcome() : ruling.outcome();
        Ending ending = ruling == null ? Ending.onBoard(outcome) : ruling.ending();
        return new GameRecord(
                position.rules(),
                players(),
                settings().seed(),
                start.first(),
                moves(),
                outcome,
                ending,
                start.accounts(),
                opening());
    }
}
