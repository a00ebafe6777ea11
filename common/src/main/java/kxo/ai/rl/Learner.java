package kxo.ai.rl;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.GameSoFar;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;

/**
 * Plays as {@link RlAgent} does, and learns from its own games. One learner serves all its boards, from any thread.
 * The thread that ends a game must not wait, so it only queues the game, and the next search does the learning.
 */
public final class Learner implements Agent {
    /** From an empty table, the chance of a random move falls from 1 to 0 over this many games. */
    static final int EXPLORING_GAMES = 250;

    /** As many as fit in a table of 8 MB. */
    static final int MAX_POSITIONS = 600_000;

    /** Every search empties the queue, so only a long run of games without a move of its own can fill it. */
    static final int MAX_WAITING_GAMES = 1024;

    private final Queue<GameRecord> waiting = new ConcurrentLinkedQueue<>();
    private final Model model;
    private final Trainer trainer;
    private final RlAgent player;
    private int exploringGamesLeft;
    private volatile int positionsKnown;

    /** The learner changes {@code model}, so nobody else may use it. */
    public Learner(Model model) {
        this.model = model;
        model.limitTo(MAX_POSITIONS);
        trainer = new Trainer(model, Training.defaults(Training.Method.TD, model.rules()), 0);
        player = new RlAgent(model);
        exploringGamesLeft = model.size() == 0 ? EXPLORING_GAMES : 0;
        positionsKnown = model.size();
    }

    /** The size of the table at the latest search. This never waits. */
    public int positionsKnown() {
        return positionsKnown;
    }

    @Override
    public synchronized Answer choose(Position position, long seed) {
        for (GameRecord game = waiting.poll(); game != null; game = waiting.poll()) {
            trainer.learnFrom(game);
            exploringGamesLeft = Math.max(0, exploringGamesLeft - 1);
        }
        positionsKnown = model.size();
        Answer best = player.choose(position, seed);
        Rng random = new Rng(Rng.derive(seed, 0));
        if (random.below(EXPLORING_GAMES) >= exploringGamesLeft) {
            return best;
        }
        List<Cell> moves = position.legalMoves();
        return Answer.of(moves.get(random.below(moves.size())));
    }

    /**
     * A forfeit or a resignation says nothing sure about the moves, and is passed over. A game against itself comes
     * twice, once for each side. The second time moves no value, since each took its target whole.
     */
    @Override
    public void gameOver(GameSoFar game, GameRecord record, Mark side) {
        if (record.result().isOver() && !record.endedOffBoard() && waiting.size() < MAX_WAITING_GAMES) {
            waiting.add(record);
        }
    }
}
