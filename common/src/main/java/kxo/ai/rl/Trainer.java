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
 * Learns by self-play, or from games that were played elsewhere. Each episode of self-play starts with a random number
 * of random moves, so that positions that good play never reaches are learned too. The only teacher is the result of a
 * game: +1 for the move that wins, 0 for a draw.
 */
public final class Trainer {
    private static final long QUICK_EPISODES = 700_000;
    private static @Nullable Model lastQuickModel;

    private final Model model;
    private final Training training;
    private final Rng random;
    private final PositionKeys positionKeys;
    private final PlayoutBoard board;
    private final int cells;
    private final int[] views = new int[PositionKeys.COUNT];
    private final int[] empties;

    /** By ply: the key after that move, the best value on offer before it, and whether the move had that value. */
    private final int[] keys;

    private final float[] bestValues;
    private final boolean[] greedy;

    public Trainer(Model model, Training training, long seed) {
        this.model = model;
        this.training = training;
        random = new Rng(seed);
        positionKeys = new PositionKeys(model.rules());
        board = PlayoutBoard.of(Position.empty(model.rules(), Mark.O));
        cells = model.rules().cells();
        empties = IntStream.range(0, cells).toArray();
        keys = new int[cells];
        bestValues = new float[cells];
        greedy = new boolean[cells];
    }

    /** The small model that {@code rl} trains for itself when it is given none: always the same for the same rules. */
    public static synchronized Model quickModel(Rules rules) {
        Model model = lastQuickModel;
        if (model == null || !model.rules().equals(rules)) {
            model = new Model(rules);
            Training training = Training.defaults(Training.Method.TD, rules);
            new Trainer(model, training, 0).train(Math.min(QUICK_EPISODES, training.episodes()));
            lastQuickModel = model;
        }
        return model;
    }

    /** Plays and learns from more episodes. Returns how far the values moved, on average: it falls as they settle. */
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

    /** Learns from both sides' moves in a game that ended on the board. */
    void learnFrom(GameRecord game) {
        int[] moves = game.moves().stream().mapToInt(model.rules()::index).toArray();
        Arrays.fill(views, 0);
        for (int ply = 0; ply < moves.length; ply++) {
            keys[ply] = positionKeys.keyAfter(views, moves[ply]);
            bestValues[ply] = bestAlternative(game.positionAfter(ply), keys[ply]);
            greedy[ply] = false;
            positionKeys.mark(views, moves[ply]);
            PositionKeys.swapSides(views);
        }
        float result = game.result().winner().isPresent() ? 1 : 0;
        model.set(keys[moves.length - 1], result);
        learn(moves.length, result);
    }

    /**
     * The best value among the other moves, so that a blunder is not blamed on the moves that came before it. Only the
     * moves that {@link RlAgent} would consider count, since the rest are never tried and would keep their value of 0.
     */
    private float bestAlternative(Position position, int played) {
        float top = -1;
        for (Cell cell : RlAgent.choices(position)) {
            int key = positionKeys.keyAfter(views, model.rules().index(cell));
            if (key != played) {
                top = Math.max(top, model.value(key));
            }
        }
        return top;
    }

    /** Plays one game and returns its length. */
    private int play() {
        board.restore();
        Arrays.fill(views, 0);
        int randomStart = random.below(cells * 3 / 4 + 1);
        for (int ply = 0; ; ply++) {
            int left = cells - ply;
            int best = bestMove(left, ply);
            int pick = ply < randomStart || random.unit() < training.exploration() ? random.below(left) : best;
            int cell = empties[pick];
            empties[pick] = empties[left - 1];
            empties[left - 1] = cell;
            keys[ply] = positionKeys.keyAfter(views, cell);
            greedy[ply] = pick == best;
            board.place(ply & 1, cell);
            boolean won = board.won(ply & 1, cell);
            if (won || left == 1) {
                model.set(keys[ply], won ? 1 : 0);
                return ply + 1;
            }
            positionKeys.mark(views, cell);
            PositionKeys.swapSides(views);
        }
    }

    /** The place among the empty cells of the move with the highest value. The list's disorder breaks ties. */
    private int bestMove(int left, int ply) {
        int best = 0;
        float top = -2;
        for (int i = 0; i < left; i++) {
            float value = model.value(positionKeys.keyAfter(views, empties[i]));
            if (value > top) {
                top = value;
                best = i;
            }
        }
        bestValues[ply] = top;
        return best;
    }

    /** Updates the game's positions from the last to the first, so that one game carries its result all the way. */
    private double learn(int plies, float result) {
        boolean temporal = training.method() == Training.Method.TD;
        float later = result;
        double change = 0;
        // A return says nothing of the positions before an exploring move.
        for (int ply = plies - 2; ply >= 0 && (temporal || greedy[ply + 1]); ply--) {
            float reply = temporal && !greedy[ply + 1] ? Math.max(later, bestValues[ply + 1]) : later;
            float target = (float) -training.discount() * reply;
            float old = model.value(keys[ply]);
            float learned = old + (float) training.rate() * (target - old);
            model.set(keys[ply], learned);
            change += Math.abs(learned - old);
            later = temporal ? learned : target;
        }
        return change;
    }
}
