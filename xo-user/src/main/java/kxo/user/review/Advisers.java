package kxo.user.review;

import java.util.concurrent.Executor;
import java.util.function.Function;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Threads;
import kxo.game.Rules;

/** What a screen needs to study games in the background: the agent for each set of rules, and a task each for reviews and for positions. */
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
