package kxo.ai.solver;

import java.util.EnumSet;
import java.util.Set;

/**
 * The rules that let a {@link ProofSearch} skip work. Each can be switched off, so that tests can check them one by
 * one.
 */
enum CutOff {
    /** A fork, which makes two threats at once, wins. So the other side must prevent a fork, or make a threat first. */
    FORKS,

    /** Erdős and Selfridge: while the attacker's potential is less than 1, the defender can keep it so. */
    POTENTIAL,

    /** See {@link Pairing}. */
    PAIRING,

    /**
     * A cell is skipped if every run through it also passes through a cell that has failed. This rule and the two below
     * assume that an extra mark never harms a side, which is false when only an exact run wins.
     */
    DOMINATED_CELLS,

    /**
     * Twin cells lie in exactly the same runs. A defender with no run of its own answers one twin with the other, so
     * those runs are dropped.
     */
    TWIN_CELLS,

    /** Relevancy zones: see {@link ProofSearch}. */
    ZONES;

    static Set<CutOff> soundFor(Problem problem) {
        return problem.exact() ? EnumSet.of(FORKS, POTENTIAL, PAIRING) : EnumSet.allOf(CutOff.class);
    }
}
