package kxo.ai.rl;

import kxo.game.Rules;

/**
 * The settings of a training run.
 *
 * @param rate how far a value moves towards its target
 * @param discount what a result is worth for each ply of delay, so that quick wins and slow losses are preferred
 * @param exploration the chance of a random move, after the random start of each episode
 */
public record Training(Method method, long episodes, double rate, double discount, double exploration) {
    public enum Method {
        /** Temporal differences: a position learns from the best position that can follow it. */
        TD,

        /** Monte Carlo returns: a position learns from the result of its game. */
        MC
    }

    /** The rules are deterministic, so TD can take each new target whole, while returns must be averaged. */
    public static Training defaults(Method method, Rules rules) {
        long episodes = Math.min(5_000_000, 1000L << Math.min(rules.cells(), PositionKeys.MAX_CELLS));
        return new Training(method, episodes, method == Method.TD ? 1 : 0.3, 0.95, method == Method.TD ? 0.1 : 0.05);
    }
}
