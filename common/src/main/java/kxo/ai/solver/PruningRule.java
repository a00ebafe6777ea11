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
     * Cell B dominates cell A if every winning set that contains A also contains B. If the move at B fails, the move at
     * A would fail too, and is skipped.
     *
     * <p>This rule, {@link #TWIN_CELLS} and {@link #ZONES} assume that an extra mark never harms a side. That
     * assumption is false when a run must have an exact length.
     */
    DOMINATED_CELLS,

    /**
     * Two cells are twins if they are in exactly the same winning sets. When the attacker marks one twin, the defender
     * can block all those sets by marking the other. The search therefore drops those sets. This rule applies only when
     * the defender can no longer win.
     */
    TWIN_CELLS,

    /** After a move is refuted, skips the other moves that the same proof refutes. See {@link ProofSearch}. */
    ZONES;

    static Set<PruningRule> soundFor(Problem problem) {
        return problem.exact() ? EnumSet.of(FORKS, POTENTIAL, PAIRING) : EnumSet.allOf(PruningRule.class);
    }
}
