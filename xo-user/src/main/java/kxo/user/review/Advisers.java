package kxo.user.review;

import java.util.concurrent.Executor;
import java.util.function.Function;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Threads;
import kxo.game.Rules;

/**
 * The background searches of a screen that reviews games.
 *
 * @param agent chooses the agent that searches under given rules
 * @param reviewer reviews a whole game
 * @param analyst scores the moves of one position
 */
public record Advisers(Function<Rules, AgentSpec> agent, BackgroundTask reviewer, BackgroundTask analyst) {
    public static Advisers on(Executor loop, Function<Rules, AgentSpec> agent) {
        return new Advisers(
                agent,
                new BackgroundTask(Threads.background("review"), loop),
                new BackgroundTask(Threads.background("analysis"), loop));
    }

    void cancel() {
        reviewer.cancel();
        analyst.cancel();
    }
}
