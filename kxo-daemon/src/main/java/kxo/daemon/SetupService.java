package kxo.daemon;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import kxo.ai.outside.EngineLog;
import kxo.base.Failure;
import kxo.daemon.engine.Setup;
import kxo.options.SetupOptions;
import kxo.protocol.Command;
import kxo.protocol.Response;

/** Carries out {@code setup} commands one by one, on a thread of its own, as loading agents takes a while. */
final class SetupService {
    private final Executor thread;
    private final Plan commandLine;
    private final EngineLog engineLog;
    private final Consumer<Setup> start;
    private Plan present;

    /** {@code start} is given each new setup, before its command is answered. */
    SetupService(Executor thread, Plan commandLine, EngineLog engineLog, Consumer<Setup> start) {
        this.thread = thread;
        this.commandLine = commandLine;
        this.engineLog = engineLog;
        this.start = start;
        present = commandLine;
    }

    void run(Command.Setup command, Consumer<Response> respond) {
        thread.execute(() -> respond.accept(carryOut(command.options())));
    }

    private Response carryOut(List<String> options) {
        try {
            if (!options.isEmpty()) {
                Plan next = present.changedBy(SetupOptions.parse(options), commandLine);
                start.accept(next.prepare(engineLog));
                present = next;
            }
            return present.describe();
        } catch (IllegalArgumentException | Failure e) {
            return new Response.Refusal(Failure.reason(e));
        }
    }
}
