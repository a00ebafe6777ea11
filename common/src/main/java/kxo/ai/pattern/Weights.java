package kxo.ai.pattern;

import java.util.Optional;
import kxo.base.Text;
import kxo.game.Rules;
import kxo.game.board.Lines;
import kxo.game.board.Shape;
import org.jspecify.annotations.Nullable;

/**
 * The weights of the evaluation and of the move order. A cell has a {@link Shape} in each of four directions, which
 * make six pairs, and the cell is worth the sum of the weights of those pairs. Weighing pairs lets two shapes that
 * cross count for more than each does alone.
 */
public final class Weights {
    /** The weights are this many times the log of the odds. */
    public static final int SCALE = 200;

    public static final int PAIRS = Shape.COUNT * (Shape.COUNT + 1) / 2;

    /** Where each group starts among the weights: the evaluation's three, then the move ordering's four. */
    public static final int MOVER = 0;

    public static final int OPPONENT = MOVER + PAIRS;
    public static final int TEMPO = OPPONENT + PAIRS;
    public static final int ATTACK = TEMPO + 1;
    public static final int DEFENCE = ATTACK + PAIRS;
    public static final int NEAR_OWN = DEFENCE + PAIRS;
    public static final int NEAR_OTHER = NEAR_OWN + Nearness.KINDS;
    public static final int COUNT = NEAR_OTHER + Nearness.KINDS;

    /** A cell's value is summed in finer units than the evaluation, as hundreds of cells add up. */
    public static final int PRECISION = 8;

    static final int SET_BITS = 0b11;

    private static final int OPPONENT_SHIFT = 12;
    private static final int MOVER_SHIFT = 38;
    private static @Nullable Weights fitted;

    private static @Nullable Weights withNetwork;

    private final int[] all;
    private final Optional<Network> network;

    /**
     * By code, three numbers that add up without running into each other: its worth to the side to move, its worth to
     * the other side, and in the lowest bits whether it belongs to the set of fours or of threes.
     */
    final long[] values = new long[ShapeCode.COUNT];

    final short[] attackPriorities = new short[ShapeCode.COUNT];
    final short[] defencePriorities = new short[ShapeCode.COUNT];

    /** Takes all {@link #COUNT} weights, group after group. */
    public Weights(int[] all) {
        this(all, Optional.empty());
    }

    private Weights(int[] all, Optional<Network> network) {
        this.all = all.clone();
        this.network = network;
        ShapeCode.all().forEach(this::tabulate);
    }

    /** Those of {@code weights.txt}, which were fitted to self-play. */
    public static synchronized Weights fitted() {
        if (fitted == null) {
            String numbers = Text.resource("/kxo/ai/pattern/weights.txt").replaceAll("#.*", "");
            fitted = new Weights(
                    Text.words(numbers).stream().mapToInt(Integer::parseInt).toArray());
        }
        return fitted;
    }

    /** The fitted weights, plus the network that was trained on top of them if it suits these rules. */
    public static synchronized Weights best(Rules rules) {
        if (!Network.suits(rules)) {
            return fitted();
        }
        if (withNetwork == null) {
            withNetwork = new Weights(
                    fitted().all, Optional.of(new Network(Text.resourceBytes("/kxo/ai/pattern/network.bin"))));
        }
        return withNetwork;
    }

    Optional<Network> network() {
        return network;
    }

    public int get(int index) {
        return all[index];
    }

    /** The score, from 0 to 1, that goes with an evaluation. */
    public static double expectedScore(int evaluation) {
        return 1 / (1 + Math.exp(-(double) evaluation / SCALE));
    }

    /** A sum of values, as worth to the side to move. It rounds, since the field below may be negative. */
    static int toMover(long values) {
        return (int) ((values + (1L << (MOVER_SHIFT - 1))) >> MOVER_SHIFT);
    }

    static int toOpponent(long values) {
        return (int) (values << (Long.SIZE - MOVER_SHIFT) >> (Long.SIZE - MOVER_SHIFT + OPPONENT_SHIFT));
    }

    /** The place of two shapes, in either order, within a group of pair weights. */
    public static int pair(int one, int another) {
        int high = Math.max(one, another);
        return high * (high + 1) / 2 + Math.min(one, another);
    }

    private void tabulate(int code) {
        for (int second = 1; second < Lines.DIRECTIONS; second++) {
            for (int first = 0; first < second; first++) {
                int pair = pair(ShapeCode.shape(code, first), ShapeCode.shape(code, second));
                values[code] +=
                        ((long) all[MOVER + pair] << MOVER_SHIFT) + ((long) all[OPPONENT + pair] << OPPONENT_SHIFT);
                attackPriorities[code] += (short) all[ATTACK + pair];
                defencePriorities[code] += (short) all[DEFENCE + pair];
            }
        }
        values[code] += Threat.of(code) >= Threat.FOUR ? 1 : Threat.of(code) == Threat.NONE ? 0 : 2;
    }
}
