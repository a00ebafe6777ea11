package kxo.ai.pattern;

import kxo.base.Text;
import kxo.game.Rules;
import kxo.game.board.Lines;
import kxo.game.board.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Holds the learned weights of the base evaluation and the base move ordering, which the {@link Network} may correct. A
 * cell has a {@link Shape} in each of four directions. Those four shapes form six pairs, and the cell's value is the
 * sum of the six pairs' weights. With weights for pairs, two shapes that cross can be worth more than the sum of each
 * shape alone.
 */
public final class Weights {
    /** Evaluations and move priorities are log-odds times this number. For example, 200 means a chance of 73%. */
    public static final int SCALE = 200;

    public static final int PAIRS = Shape.COUNT * (Shape.COUNT + 1) / 2;

    /**
     * All weights are stored in one array. The constants from MOVER to NEAR_OTHER are the start indexes of its
     * sections. The first three sections are for the evaluation, and the other four are for the move ordering.
     */
    public static final int MOVER = 0;

    public static final int OPPONENT = MOVER + PAIRS;
    public static final int TEMPO = OPPONENT + PAIRS;
    public static final int ATTACK = TEMPO + 1;
    public static final int DEFENCE = ATTACK + PAIRS;
    public static final int NEAR_OWN = DEFENCE + PAIRS;
    public static final int NEAR_OTHER = NEAR_OWN + Proximity.KINDS;
    public static final int COUNT = NEAR_OTHER + Proximity.KINDS;

    /** Cell values are stored multiplied by this number, to limit the rounding error in their sum. */
    public static final int PRECISION = 8;

    static final int SET_BITS = 0b11;

    private static final int OPPONENT_SHIFT = 12;
    private static final int MOVER_SHIFT = 38;
    private static @Nullable Weights fitted;
    private static @Nullable Weights withNetwork;

    private final int[] all;
    final @Nullable Network network;

    /**
     * The value of an empty cell to one side, indexed by the cell's {@link ShapeCode}. Each long packs three fields, so
     * that one addition sums them all. The top field is the value on that side's turn, and the middle field is the
     * value on the opponent's turn. The lowest two bits tell whether a mark on the cell makes an open three or a four.
     */
    final long[] values = new long[ShapeCode.COUNT];

    final short[] attackPriorities = new short[ShapeCode.COUNT];
    final short[] defencePriorities = new short[ShapeCode.COUNT];

    /** Creates weights without a network from {@link #COUNT} numbers, in the order of {@code weights.txt}. */
    public Weights(int[] all) {
        this(all, null);
    }

    private Weights(int[] all, @Nullable Network network) {
        this.all = all.clone();
        this.network = network;
        ShapeCode.all().forEach(this::tabulate);
    }

    /** Returns the weights from the resource {@code weights.txt}, which were fitted to self-play games. */
    public static synchronized Weights fitted() {
        if (fitted == null) {
            String numbers = Text.resource("/kxo/ai/pattern/weights.txt").replaceAll("#.*", "");
            fitted = new Weights(
                    Text.words(numbers).stream().mapToInt(Integer::parseInt).toArray());
        }
        return fitted;
    }

    /** Returns the fitted weights, together with the neural network if the network suits these rules. */
    public static synchronized Weights best(Rules rules) {
        if (!Network.suits(rules)) {
            return fitted();
        }
        if (withNetwork == null) {
            withNetwork = new Weights(fitted().all, new Network(Text.resourceBytes("/kxo/ai/pattern/network.bin")));
        }
        return withNetwork;
    }

    public int get(int index) {
        return all[index];
    }

    /** Converts an evaluation to an expected score, from 0 for a loss to 1 for a win. */
    public static double expectedScore(int evaluation) {
        return 1 / (1 + Math.exp(-(double) evaluation / SCALE));
    }

    /** Extracts the field for the side to move from a sum of {@link #values}. */
    static int toMover(long values) {
        // Round instead of truncating, because a negative number in the lower bits borrows 1 from the top field.
        return (int) ((values + (1L << (MOVER_SHIFT - 1))) >> MOVER_SHIFT);
    }

    static int toOpponent(long values) {
        return (int) (values << (Long.SIZE - MOVER_SHIFT) >> (Long.SIZE - MOVER_SHIFT + OPPONENT_SHIFT));
    }

    /** Returns an unordered pair's index in a triangular table, whose order is (0, 0), (1, 0), (1, 1), (2, 0), ... */
    public static int pairIndex(int one, int another) {
        int high = Math.max(one, another);
        return high * (high + 1) / 2 + Math.min(one, another);
    }

    private void tabulate(int code) {
        for (int second = 1; second < Lines.DIRECTIONS; second++) {
            for (int first = 0; first < second; first++) {
                int pair = pairIndex(ShapeCode.shape(code, first), ShapeCode.shape(code, second));
                values[code] +=
                        ((long) all[MOVER + pair] << MOVER_SHIFT) + ((long) all[OPPONENT + pair] << OPPONENT_SHIFT);
                attackPriorities[code] += (short) all[ATTACK + pair];
                defencePriorities[code] += (short) all[DEFENCE + pair];
            }
        }
        values[code] += Threat.of(code) >= Threat.FOUR ? 1 : Threat.of(code) == Threat.NONE ? 0 : 2;
    }
}
