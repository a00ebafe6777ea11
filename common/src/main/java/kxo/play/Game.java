package kxo.play;

import java.util.ArrayList;
import java.util.List;
import kxo.ai.pattern.Openings;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;

/** A game in progress: it keeps the moves, checks them, and knows how the game ended. */
public final class Game {
    /** Opening moves stay within this many cells of the centre, which on small boards is everywhere. */
    private static final int OPENING_REACH = 3;

    private final Players players;
    private final Mark first;
    private final GameSettings settings;
    private final long seed;
    private final List<Cell> moves = new ArrayList<>();
    private Position position;
    private Outcome outcome = Outcome.UNFINISHED;
    private String reason = "";

    Game(GameSettings settings, Players players, Mark first, long seed) {
        this.settings = settings;
        this.players = players;
        this.first = first;
        this.seed = seed;
        position = Position.empty(settings.rules(), first);
    }

    public Position position() {
        return position;
    }

    public Players players() {
        return players;
    }

    public List<Cell> moves() {
        return List.copyOf(moves);
    }

    public boolean isOver() {
        return outcome.isOver();
    }

    /** The seed for the next move. It depends on nothing else, so a cancelled search can simply be run again. */
    public long moveSeed() {
        return Rng.derive(seed, moves.size());
    }

    public boolean inOpening() {
        return moves.size() < settings.opening() && !isOver();
    }

    /** Plays a random move, but not one that ends the game unless there is no other. */
    public void playOpeningMove() {
        Rng random = new Rng(moveSeed());
        List<Cell> candidates = new ArrayList<>(Openings.central(position, OPENING_REACH));
        Cell cell = candidates.remove(random.below(candidates.size()));
        while (position.play(cell).outcome().isOver() && !candidates.isEmpty()) {
            cell = candidates.remove(random.below(candidates.size()));
        }
        play(cell);
    }

    /** Plays all that is left of the opening. */
    public void playOpening() {
        while (inOpening()) {
            playOpeningMove();
        }
    }

    /** Plays a move for the side to move. An illegal one is refused with the cause, and changes nothing. */
    public void play(Cell cell) {
        if (isOver()) {
            throw new IllegalArgumentException("the game is over");
        }
        position = position.play(cell);
        moves.add(cell);
        outcome = position.outcome();
        reason = GameRecord.naturalReason(outcome);
    }

    /** Acts on an agent's reply. Returns whether it was a legal move; if not, the agent has forfeited. */
    public boolean accept(Reply reply) {
        if (reply instanceof Reply.Move move) {
            try {
                play(move.answer().move());
                return true;
            } catch (IllegalArgumentException e) {
                concede(position.turn(), "forfeits, illegal move: " + e.getMessage());
            }
        } else if (reply instanceof Reply.Forfeit forfeit) {
            concede(position.turn(), "forfeits, " + forfeit.reason());
        }
        return false;
    }

    /** Ends the game against {@code loser}. {@code how} completes a sentence about that side, such as "resigns". */
    public void concede(Mark loser, String how) {
        outcome = Outcome.wonBy(loser.other());
        reason = loser + " " + how;
    }

    /** Goes back to the position after {@code plies} moves. */
    public void rewind(int plies) {
        moves.subList(plies, moves.size()).clear();
        position = Position.after(position.rules(), first, moves);
        outcome = position.outcome();
        reason = GameRecord.naturalReason(outcome);
    }

    /** Who starts the next game: the side that did not move last or, if nobody moved, the one that did not start. */
    public Mark nextFirst() {
        return moves.isEmpty() ? first.other() : position.turn();
    }

    public GameRecord record() {
        return new GameRecord(position.rules(), players, settings.seed(), first, moves, outcome, reason);
    }
}
