package kxo.ai.solver;

import java.util.EnumSet;
import java.util.Set;

/** The rules by which a {@link ProofSearch} skips moves and positions. Tests check each rule separately. */
enum PruningRule {
    /**
     * A fork is a move that makes two threats at once, and so wins. The opponent's only useful moves prevent the fork
     * or make a threat first.
     */
    FORKS,

    /**
     * Applies the Erdős-Selfridge theorem. Each line that the attacker can still complete counts 2^-n, where n is the
     * number of marks that the line lacks. The sum is called the potential. If the potential is below 1 and the
     * defender is to move, the attacker cannot win.
     */
    POTENTIAL,

    /** The attacker cannot win if the defender has a pairing strategy. See {@link Pairing}. */
    PAIRING,

    /**
     * Skips a move whose cell is dominated: all winning runs through the cell also pass through the cell of a move that
     * has already failed.
     *
     * <p>This rule, {@link #TWIN_CELLS} and {@link #ZONES} assume that an extra mark never harms a side. That
     * assumption is false when a run must have an exact length.
     */
    DOMINATED_CELLS,

    /**
     * Twin cells lie in exactly the same winning runs. A defender that has no run of its own can answer a move on one
     * twin by taking the other twin, so the search drops the runs through both cells.
     */
    TWIN_CELLS,

    /** When a move fails, all moves outside the relevancy zone of that failure are skipped. See {@link ProofSearch}. */
    ZONES;

    static Set<PruningRule> soundFor(Problem problem) {
        return problem.exact() ? EnumSet.of(FORKS, POTENTIAL, PAIRING) : EnumSet.allOf(PruningRule.class);
    }
}
