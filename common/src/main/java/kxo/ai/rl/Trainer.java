package kxo.ai.rl;

import java.util.Arrays;
import java.util.stream.IntStream;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.board.PlayoutBoard;
import org.jspecify.annotations.Nullable;

/**
 * Trains a {@link Model} by self-play, or from recorded games. Each self-play game, called an episode, starts with a
 * random number of random moves, so that the model also learns positions that good play never reaches. The only reward
 * is the game's result: 1 for the winning move, and 0 for a draw.
 */
public final class Trainer {
    private static final long QUICK_EPISODES = 700_000;
    private static @Nullable Model lastQuickModel;

    private final Model model;
    private final TrainingConfig config;
    private final Rng random;
    private final PositionKeys positionKeys;
    private final PlayoutBoard board;
    private final int cells;
    private final int[] bitboards = new int[PositionKeys.COUNT];
    private final int[] empties;

    /** The key of the position after each move of the current game, indexed by ply. */
    private final int[] keys;

    /** The highest value among the moves that were available at each ply. */
    private final float[] bestValues;

    /** For each ply, true if the move with the highest value was played. */
    private final boolean[] greedy;

    public Trainer(Model model, TrainingConfig config, long seed) {
        this.model = model;
        this.config = config;
        random = new Rng(seed);
        positionKeys = new PositionKeys(model.rules());
        board = PlayoutBoard.of(Position.empty(model.rules(), Mark.O));
        cells = model.rules().cells();
        empties = IntStream.range(0, cells).toArray();
        keys = new int[cells];
        bestValues = new float[cells];
        greedy = new boolean[cells];
    }

    /** Returns the small model that {@code rl} uses without a model file. Equal rules always give the same model. */
    public static synchronized Model quickModel(Rules rules) {
        Model model = lastQuickModel;
        if (model == null || !model.rules().equals(rules)) {
            model = new Model(rules);
            TrainingConfig config = TrainingConfig.defaults(TrainingConfig.Method.TD, rules);
            new Trainer(model, config, 0).train(Math.min(QUICK_EPISODES, config.episodes()));
            lastQuickModel = model;
        }
        return model;
    }

    /** Learns from more self-play games. Returns the mean size of an update, which falls as the model converges. */
    public double train(long episodes) {
        double change = 0;
        long updates = 0;
        for (long episode = 0; episode < episodes; episode++) {
            int plies = play();
            change += learn(plies, model.value(keys[plies - 1]));
            updates += plies;
        }
        return change / Math.max(1, updates);
    }

    /** Learns from both sides' moves in a game that was played to a win or a full board. */
    void learnFrom(GameRecord game) {
        int[] moves = game.moves().stream().mapToInt(model.rules()::index).toArray();
        Arrays.fill(bitboards, 0);
        for (int ply = 0; ply < moves.length; ply++) {
            keys[ply] = positionKeys.keyAfter(bitboards, moves[ply]);
            bestValues[ply] = bestAlternative(game.positionAfter(ply), keys[ply]);
            greedy[ply] = false;
            positionKeys.mark(bitboards, moves[ply]);
            PositionKeys.swapSides(bitboards);
        }
        float result = game.result().winner().isPresent() ? 1 : 0;
        model.set(keys[moves.length - 1], result);
        learn(moves.length, result);
    }

    /** Returns the highest value among the moves that the agent could have chosen instead of the played move. */
    private float bestAlternative(Position position, int played) {
        float bestValue = -1;
        // Consider only the moves that the agent may choose. The other moves may have no learned value yet.
        for (Cell cell : RlAgent.choices(position)) {
            int key = positionKeys.keyAfter(bitboards, model.rules().index(cell));
            if (key != played) {
                bestValue = Math.max(bestValue, model.value(key));
            }
        }
        return bestValue;
    }

    private int play() {
        board.restore();
        Arrays.fill(bitboards, 0);
        int randomStart = random.nextInt(cells * 3 / 4 + 1);
        for (int ply = 0; ; ply++) {
            int emptyCount = cells - ply;
            int best = bestMove(emptyCount, ply);
            int pick =
                    ply < randomStart || random.nextDouble() < config.exploration() ? random.nextInt(emptyCount) : best;
            int cell = empties[pick];
            empties[pick] = empties[emptyCount - 1];
            empties[emptyCount - 1] = cell;
            keys[ply] = positionKeys.keyAfter(bitboards, cell);
            greedy[ply] = pick == best;
            board.place(ply & 1, cell);
            boolean won = board.won(ply & 1, cell);
            if (won || emptyCount == 1) {
                model.set(keys[ply], won ? 1 : 0);
                return ply + 1;
            }
            positionKeys.mark(bitboards, cell);
            PositionKeys.swapSides(bitboards);
        }
    }

    /** Returns the best move's index in {@link #empties}. The random order of that array breaks ties. */
    private int bestMove(int emptyCount, int ply) {
        int best = 0;
        float bestValue = -2;
        for (int i = 0; i < emptyCount; i++) {
            float value = model.value(positionKeys.keyAfter(bitboards, empties[i]));
            if (value > bestValue) {
                bestValue = value;
                best = i;
            }
        }
        bestValues[ply] = bestValue;
        return best;
    }

    /** Updates the values of the game's positions, and returns the sum of the absolute changes. */
    private double learn(int plies, float result) {
        boolean usesTd = config.method() == TrainingConfig.Method.TD;
        float nextValue = result;
        double change = 0;
        // Update the last position first, so that the result reaches the opening in one pass. Monte Carlo learning
        // stops at a random move, because the game's result says little about the positions before that move.
        for (int ply = plies - 2; ply >= 0 && (usesTd || greedy[ply + 1]); ply--) {
            float reply = usesTd && !greedy[ply + 1] ? Math.max(nextValue, bestValues[ply + 1]) : nextValue;
            float target = (float) -config.discount() * reply;
            float old = model.value(keys[ply]);
            float learned = old + (float) config.rate() * (target - old);
            model.set(keys[ply], learned);
            change += Math.abs(learned - old);
            nextValue = usesTd ? learned : target;
        }
        return change;
    }
}
