package kxo.ai.negamax;

/**
 * Holds the parameters of the selective search, whose values were tuned by self-play. The parameters are mutable fields
 * so that the tuning tool {@code Spsa} can play two sets against each other. No other code changes the fields.
 *
 * <p>Depths are in sixteenths of a ply, most margins are in evaluation points, and rates are in units of 1/1024.
 */
public final class Tuning {
    static final int RATE_BITS = 10;

    /** The depth deducted for a defence against a threat, in sixteenths of a ply. An ordinary move costs 16. */
    public int defenceCost = 3;

    /** The depth deducted for a move that makes an open three, in sixteenths of a ply. */
    public int threeCost = 10;

    /** The depth deducted for a move that makes a four, in sixteenths of a ply. */
    public int fourCost = 5;

    /** How far below beta the evaluation must be, for each ply of remaining depth, before razoring skips the moves. */
    public int razoringMargin = 184;

    /** How far above beta the evaluation must be, for each ply of remaining depth, for futility pruning to apply. */
    public int futilityMargin = 32;

    /** The depth reduction for a position that is not in the transposition table. */
    public int internalReduction = 10;

    /** How fast a move's depth reduction grows as the move's priority falls below the best move's priority. */
    public int gapRate = 51;

    /** The depth reduction that is added each time a move's index in the move list doubles. */
    public int doublingCost = 7;

    /** How fast the late move reduction grows with the remaining depth. */
    public int depthRate = 24;

    /** How fast the late move reduction grows as the static evaluation falls below alpha. */
    public int deficitRate = 30;

    /** The amount that is subtracted from the late move reduction on the principal variation. */
    public int pvReductionDiscount = 8;

    /** Late move pruning skips a move whose reduced depth is more than this many sixteenths of a ply below zero. */
    public int lateMovePruningMargin = 21;

    /** The priority that a move gains for every 1024 points of its history score. */
    public int historyRate = 51;

    /**
     * To save time, move ordering skips the neural network for a move whose base priority is this far below the highest
     * priority. The search scales this margin with the remaining depth.
     */
    public int rankMargin = 826;

    /** The node limit for each search for a victory by continuous fours (VCF) inside alpha-beta. */
    public int vcfNodes = 36;

    /** Half the width of the first aspiration window. */
    public int aspirationWindow = 17;

    /** For late move reductions, each root move is assumed to have this much less priority than the move before it. */
    public int rootGap = 25;
}
