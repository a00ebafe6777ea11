package kxo.play;

import java.time.Duration;
import java.util.Objects;
import java.util.function.LongSupplier;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Position;
import kxo.game.Thought;
import org.jspecify.annotations.Nullable;

/** What comes of asking an agent for a move. */
public sealed interface Reply {
    /** How long the agent took. */
    Duration time();

    /** This reply, or a forfeit if it took longer than {@code limit}. */
    default Reply within(Duration limit) {
        return this instanceof Move && time().compareTo(limit) > 0 ? Forfeit.timeout(time()) : this;
    }

    record Move(Answer answer, Duration time) implements Reply {
        /** This move as viewers are told of it, given the same side's thought before it. */
        public Thought thought(@Nullable Thought earlier) {
            double millis = time.toNanos() / 1e6;
            return new Thought(
                    millis,
                    answer.nodes(),
                    answer.value(),
                    answer.estimate(),
                    millis + (earlier == null ? 0 : earlier.totalMillis()),
                    answer.note());
        }
    }

    record Forfeit(String reason, Duration time) implements Reply {
        public static Forfeit timeout(Duration time) {
            return new Forfeit("timeout after " + time.toMillis() + " ms", time);
        }
    }

    /** Asks an agent. Whatever it throws, short of being cancelled, becomes a forfeit. */
    static Reply ask(Agent agent, Position position, long seed, LongSupplier nanoClock) throws InterruptedException {
        long start = nanoClock.getAsLong();
        String reason;
        try {
            Answer answer = Objects.requireNonNull(agent.choose(position, seed), "no answer");
            return new Move(answer, Duration.ofNanos(nanoClock.getAsLong() - start));
        } catch (Failure e) {
            reason = Failure.reason(e);
        } catch (RuntimeException | Error e) {
            reason = "error: " + e;
        }
        return new Forfeit(Text.shorten(reason, 200), Duration.ofNanos(nanoClock.getAsLong() - start));
    }
}
