package kxo.ai.rl;

import kxo.game.Rules;

/**
 * The settings of a training run.
 *
 * @param rate the learning rate: the fraction of the distance to its target that a value moves in one update
 * @param discount the factor by which a result shrinks for each ply before it, which favours quick wins and slow losses
 * @param exploration the probability of a random move, after the random opening of each episode
 */
public record TrainingConfig(Method method, long episodes, double rate, double discount, double exploration) {
    public enum Method {
        /** Temporal-difference learning: a position's value is updated from the value of the best next position. */
        TD,
        /** Monte Carlo learning: a position's value is updated from the final result of the game. */
        MC
    }

    public static TrainingConfig defaults(Method method, Rules rules) {
        long episodes = Math.min(5_000_000, 1000L << Math.min(rules.cells(), PositionKeys.MAX_CELLS));
        // The game has no element of chance, so TD learning needs no averaging and can use a learning rate of 1. Monte
        // Carlo learning needs a lower rate, because it must average the results of many games.
        return new TrainingConfig(
                method, episodes, method == Method.TD ? 1 : 0.3, 0.95, method == Method.TD ? 0.1 : 0.05);
    }
}
