package kxo.daemon.net;

import java.time.Duration;
import java.util.function.Consumer;
import kxo.base.RateLimitedLog;
import kxo.base.Text;
import kxo.protocol.Command;
import kxo.protocol.Flags;
import kxo.protocol.Response;

/** Logs who has ended or changed the games. Keys that are held down can't crowd out the rarer, graver changes. */
final class ChangeLog {
    private static final int FREE_LINES = 100;

    private final RateLimitedLog grave;
    private final RateLimitedLog slight;

    ChangeLog(Consumer<String> lines) {
        grave = new RateLimitedLog(FREE_LINES, Duration.ofMillis(100), System::nanoTime, lines);
        slight = new RateLimitedLog(FREE_LINES, Duration.ofSeconds(1), System::nanoTime, lines);
    }

    static boolean isChange(Command command, Response response) {
        boolean onlyAsks =
                command instanceof Command.Setup setup && setup.options().isEmpty();
        return !command.isForEveryone()
                && command != Command.Simple.STEP
                && !onlyAsks
                && !(response instanceof Response.Refusal);
    }

    void note(String account, Command command) {
        if (command instanceof Command.State state
                && state.applyTo(Flags.RUNNING).end()) {
            grave.log(Text.plain(account) + " ended the games");
        } else {
            (command instanceof Command.Setup ? grave : slight)
                    .log(Text.plain(account + " changed the games: " + command.line()));
        }
    }
}
