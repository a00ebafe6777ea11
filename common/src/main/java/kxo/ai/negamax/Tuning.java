package kxo.ai.negamax;

/**
 * The parameters of the selective search, with values that were found by self-play. They are fields, not constants, so
 * that the tool {@code Spsa} can let two sets of them play each other. The product never changes them.
 *
 * <p>Depths are in sixteenths of a ply, margins in points of evaluation, and rates in 1024ths.
 */
public final class Tuning {
    static final int RATE_BITS = 10;

    /** The depth that the answer to a threat uses up. A quiet move uses 16, so less than that is an extension. */
    public int defenceCost = 3;

    /** The depth that making an open three uses up. */
    public int threeCost = 10;

    /** The depth that making a four uses up. */
    public int fourCost = 5;

    /** The razoring margin, for each ply of depth that is left. */
    public int razoringMargin = 184;

    /** The futility margin, for each ply of depth that is left. */
    public int futilityMargin = 32;

    /** The reduction for a position that is not in the transposition table. */
    public int internalReduction = 10;

    /** The late move reduction for each point by which a move's priority is below the best priority. */
    public int gapRate = 51;

    /** The late move reduction for each doubling of a move's place in the list. */
    public int doublingCost = 7;

    /** How much those two reductions grow with each ply of depth that is left. */
    public int depthRate = 24;

    /** The reduction for each point by which the static evaluation is below alpha. */
    public int deficitRate = 30;

    /** How much less the moves of a node on the principal variation are reduced. */
    public int principalRelief = 8;

    /** Late move pruning skips a move whose reduced depth is this far below zero. */
    public int lateMoveSlack = 21;

    /** The priority that a move gains for each point of its history score. */
    public int historyRate = 51;

    /** Near the leaves, ranking skips the network for a move whose plain priority is this far below the best. */
    public int rankMargin = 826;

    /** The most nodes that the search for a victory by continuous fours spends on one position. */
    public int vcfNodes = 36;

    /** Half the width of the first aspiration window. */
    public int aspirationWindow = 17;

    /** Root moves are sorted by result, not by priority. Each counts as this much priority below the one before. */
    public int rootGap = 25;
}
