package kxo.ai.pattern;

import kxo.base.Rng;
import kxo.game.board.Lines;
import kxo.game.board.Shape;

/**
 * Looks for a win by threats alone: fours, which leave one reply, and threes, which leave a few. The defender tries
 * every move that doesn't lose at once, its own fours included, so a win found here is proven.
 */
public final class ThreatSearch {
    /** No win was found, which proves nothing. */
    public static final int NO_WIN = 0;

    /** Shorter wins than this are read off the board by {@link Tactics}. */
    public static final int MIN_PLIES = 5;

    /** The longest win that is looked for. */
    public static final int MAX_PLIES = 41;

    private static final int FAILURE_BITS = 14;
    private static final int PLIES_MASK = 0x7F;

    private final PatternBoard board;
    private final MoveGenerator moves;
    private final int[] stack;

    /** Positions without a win: the key, with the plies that were allowed in its low bits. */
    private final long[] failures = new long[1 << FAILURE_BITS];

    private long salt;
    private boolean withThrees;
    private long nodes;
    private long nodeLimit;
    private int firstMove;

    public ThreatSearch(PatternBoard board, MoveGenerator moves) {
        this.board = board;
        this.moves = moves;
        stack = new int[(MAX_PLIES + 2) * board.rules().cells()];
    }

    /** Forgets all earlier searches. */
    public void reset() {
        salt = Rng.step(salt);
        nodes = 0;
    }

    public long nodes() {
        return nodes;
    }

    /** The first move of the win that was just found. */
    public int firstMove() {
        return firstMove;
    }

    /**
     * VCF, victory by continuous fours: the length of such a win for the side to move, or {@link #NO_WIN}. It gives up
     * after {@code maxNodes} nodes.
     */
    public int vcf(int plies, int maxNodes) {
        withThrees = false;
        nodeLimit = nodes + maxNodes;
        return attack(plies, 0);
    }

    /** VCT, victory by continuous threats: the same by fours and threes. */
    public int vct(int plies, int maxNodes) {
        withThrees = true;
        nodeLimit = nodes + maxNodes;
        return attack(plies, 0);
    }

    private int attack(int plies, int start) {
        int me = board.side();
        int myThreat = board.strongestFour(me);
        int theirThreat = board.strongestFour(me ^ 1);
        int verdict = Tactics.verdict(board, myThreat, theirThreat);
        if (verdict != Tactics.OPEN) {
            // Only the first position of a search has an empty stack below it.
            firstMove = start == 0 ? Tactics.move(board, verdict) : firstMove;
            return Math.max(verdict, NO_WIN);
        }
        if (plies < MIN_PLIES || nodes >= nodeLimit) {
            return NO_WIN;
        }
        long key = (withThrees ? ~board.key() : board.key()) & ~PLIES_MASK;
        int slot = (int) (key >>> (Long.SIZE - FAILURE_BITS));
        key ^= salt & ~PLIES_MASK;
        if ((failures[slot] & ~PLIES_MASK) == key && (failures[slot] & PLIES_MASK) >= plies) {
            return NO_WIN;
        }
        int end = attacks(theirThreat, start);
        moves.rank(stack, start, end);
        for (int i = start; i < end; i++) {
            int cell = MoveGenerator.cell(MoveGenerator.pick(stack, i, end));
            nodes++;
            board.play(cell);
            int length = defend(plies - 1, end);
            board.undo();
            if (length != NO_WIN) {
                firstMove = cell;
                return length + 1;
            }
        }
        if (nodes < nodeLimit) {
            failures[slot] = key | plies;
        }
        return NO_WIN;
    }

    private int attacks(int theirThreat, int start) {
        int me = board.side();
        if (theirThreat == Threat.FIVE) {
            stack[start] = Tactics.block(board);
            return withThrees || board.threat(me, stack[start]) >= Threat.FOUR ? start + 1 : start;
        }
        int end = board.listFours(me, stack, start);
        if (withThrees) {
            return theirThreat == Threat.DOUBLE_FOUR ? moves.defences(stack, start) : board.listThrees(me, stack, end);
        }
        int kept = start;
        for (int i = start; i < end; i++) {
            if (leadsOn(stack[i])) {
                stack[kept++] = stack[i];
            }
        }
        return kept;
    }

    /** Whether a four builds something on a second line, without which the attack would end there. */
    private boolean leadsOn(int cell) {
        int code = board.code(board.side(), cell);
        int strongLines = 0;
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            strongLines += ShapeCode.shape(code, direction) >= Shape.THREE ? 1 : 0;
        }
        return strongLines > 1;
    }

    /** The plies that the side to move lasts at most, or {@link #NO_WIN} if it may escape. */
    private int defend(int plies, int start) {
        int me = board.side();
        int theirThreat = board.strongestFour(me ^ 1);
        int verdict = Tactics.verdict(board, board.strongestFour(me), theirThreat);
        if (verdict != Tactics.OPEN) {
            return Math.max(-verdict, NO_WIN);
        }
        int end;
        int longest = 4;
        if (theirThreat == Threat.FIVE) {
            stack[start] = Tactics.block(board);
            end = start + 1;
            longest = 2;
        } else if (theirThreat == Threat.DOUBLE_FOUR) {
            end = moves.defences(stack, start);
        } else {
            return NO_WIN;
        }
        moves.rank(stack, start, end);
        for (int i = start; i < end; i++) {
            nodes++;
            board.play(MoveGenerator.cell(MoveGenerator.pick(stack, i, end)));
            int length = attack(plies - 1, end);
            board.undo();
            if (length == NO_WIN) {
                return NO_WIN;
            }
            longest = Math.max(longest, length + 1);
        }
        return longest;
    }
}
