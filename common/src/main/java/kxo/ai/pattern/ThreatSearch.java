package kxo.ai.pattern;

import kxo.base.Rng;
import kxo.game.board.Lines;
import kxo.game.board.Shape;

/**
 * Searches for a win in which every attacking move is a threat. A four leaves the defender one reply, and an open three
 * leaves only a few replies. The search tries every defence, including the defender's own fours, so any win that it
 * finds is proven.
 */
public final class ThreatSearch {
    /** Returned when no win was found. A win may still exist. */
    public static final int NO_WIN = 0;

    /** The length in plies of the shortest win that needs a search. {@link Tactics} detects shorter wins directly. */
    public static final int MIN_PLIES = 5;

    /** The length in plies of the longest win that the search looks for. */
    public static final int MAX_PLIES = 41;

    private static final int CACHE_BITS = 14;
    private static final int PLIES_MASK = 0x7F;

    private final PatternBoard board;
    private final MoveGenerator moves;
    private final int[] stack;

    /** The positions in which no win was found. An entry is the hash, with the depth limit in its low bits. */
    private final long[] noWinCache = new long[1 << CACHE_BITS];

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

    /** Resets the node count, and invalidates the cache by changing the salt that is mixed into its hashes. */
    public void reset() {
        salt = Rng.step(salt);
        nodes = 0;
    }

    public long nodes() {
        return nodes;
    }

    /** Returns the first move of the win that {@link #vcf} or {@link #vct} has just found. */
    public int firstMove() {
        return firstMove;
    }

    /** Searches for a victory by continuous fours (VCF). Returns its length in plies, or {@link #NO_WIN}. */
    public int vcf(int plies, int maxNodes) {
        withThrees = false;
        nodeLimit = nodes + maxNodes;
        return attack(plies, 0);
    }

    /** Searches like {@link #vcf} for a victory by continuous threats (VCT), which may also use open threes. */
    public int vct(int plies, int maxNodes) {
        withThrees = true;
        nodeLimit = nodes + maxNodes;
        return attack(plies, 0);
    }

    private int attack(int plies, int start) {
        int me = board.side();
        int myThreat = board.strongestFour(me);
        int theirThreat = board.strongestFour(me ^ 1);
        int forcedResult = Tactics.forcedResult(board, myThreat, theirThreat);
        if (forcedResult != Tactics.UNDECIDED) {
            // Record the move only at the root, which is the only position whose move list starts at index 0.
            firstMove = start == 0 ? Tactics.move(board, forcedResult) : firstMove;
            return Math.max(forcedResult, NO_WIN);
        }
        if (plies < MIN_PLIES || nodes >= nodeLimit) {
            return NO_WIN;
        }
        long key = (withThrees ? ~board.key() : board.key()) & ~PLIES_MASK;
        int slot = (int) (key >>> (Long.SIZE - CACHE_BITS));
        key ^= salt & ~PLIES_MASK;
        if ((noWinCache[slot] & ~PLIES_MASK) == key && (noWinCache[slot] & PLIES_MASK) >= plies) {
            return NO_WIN;
        }
        int end = generateAttacks(theirThreat, start);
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
            noWinCache[slot] = key | plies;
        }
        return NO_WIN;
    }

    private int generateAttacks(int theirThreat, int start) {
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
            if (hasFollowUp(stack[i])) {
                stack[kept++] = stack[i];
            }
        }
        return kept;
    }

    /** Returns whether a four also makes at least a three on another line, so that the attack can continue. */
    private boolean hasFollowUp(int cell) {
        int code = board.code(board.side(), cell);
        int strongLines = 0;
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            strongLines += ShapeCode.shape(code, direction) >= Shape.THREE ? 1 : 0;
        }
        return strongLines > 1;
    }

    /** Returns the number of plies that the longest defence lasts, or {@link #NO_WIN} if a defence is not refuted. */
    private int defend(int plies, int start) {
        int me = board.side();
        int theirThreat = board.strongestFour(me ^ 1);
        int forcedResult = Tactics.forcedResult(board, board.strongestFour(me), theirThreat);
        if (forcedResult != Tactics.UNDECIDED) {
            return Math.max(-forcedResult, NO_WIN);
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
