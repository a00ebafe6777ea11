package kxo.ai.rl;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.GameHistory;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;

/**
 * An agent that plays like {@link RlAgent} and also learns from its own games. One learner may play on several boards,
 * and any thread may call it. The thread that ends a game must not block, so {@link #gameOver} only queues the game,
 * and the next call of {@link #choose} learns from the queue.
 */
public final class Learner implements Agent {
    /** An untrained learner explores: its chance of a random move falls from 1 to 0 over this many games. */
    static final int EXPLORING_GAMES = 250;

    /** The largest number of positions that the model may hold, which keeps its hash table within 8 MB. */
    static final int MAX_POSITIONS = 600_000;

    /** The size limit of the queue, which fills only if many games end without a move by this agent. */
    static final int MAX_PENDING_GAMES = 1024;

    private final Queue<GameRecord> pendingGames = new ConcurrentLinkedQueue<>();
    private final Model model;
    private final Trainer trainer;
    private final RlAgent greedyAgent;
    private int exploringGamesLeft;
    private volatile int positionsKnown;

    /** Creates a learner that modifies {@code model}. No other code may use that model afterwards. */
    public Learner(Model model) {
        this.model = model;
        model.limitTo(MAX_POSITIONS);
        trainer = new Trainer(model, TrainingConfig.defaults(TrainingConfig.Method.TD, model.rules()), 0);
        greedyAgent = new RlAgent(model);
        exploringGamesLeft = model.size() == 0 ? EXPLORING_GAMES : 0;
        positionsKnown = model.size();
    }

    /** Returns the number of positions that the model held at the most recent move. This method never blocks. */
    public int positionsKnown() {
        return positionsKnown;
    }

    @Override
    public synchronized Answer choose(Position position, long seed) {
        for (GameRecord game = pendingGames.poll(); game != null; game = pendingGames.poll()) {
            trainer.learnFrom(game);
            exploringGamesLeft = Math.max(0, exploringGamesLeft - 1);
        }
        positionsKnown = model.size();
        Answer best = greedyAgent.choose(position, seed);
        Rng random = new Rng(Rng.derive(seed, 0));
        if (random.nextInt(EXPLORING_GAMES) >= exploringGamesLeft) {
            return best;
        }
        List<Cell> moves = position.legalMoves();
        return Answer.of(moves.get(random.nextInt(moves.size())));
    }

    /** Queues the game for learning. If this agent played both sides, the game is queued twice, which is harmless. */
    @Override
    public void gameOver(GameHistory game, GameRecord record, Mark side) {
        // Don't learn from a forfeit or a resignation, because the loser may have had a good position.
        if (record.result().isOver() && !record.endedOffBoard() && pendingGames.size() < MAX_PENDING_GAMES) {
            pendingGames.add(record);
        }
    }
}
