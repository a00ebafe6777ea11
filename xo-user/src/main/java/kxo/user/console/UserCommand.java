package kxo.user.console;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import kxo.base.Failure;
import kxo.options.Program;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The base of each command that has a class of its own. It gives the command its stdout and stderr. */
public abstract class UserCommand implements Callable<Integer> {
    @Spec
    public CommandSpec command;

    /** Returns the exit status. */
    protected abstract int run(Stdout out) throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        try {
            return run(Stdout.ofProcess());
        } catch (RuntimeException | Error e) {
            if (Failure.isOutOfMemory(e)) {
                throw new Failure(Failure.reason(e), e);
            }
            throw e;
        }
    }

    protected PrintWriter err() {
        return command.commandLine().getErr();
    }

    /** Prints a warning on stderr. The command goes on. */
    protected void warn(String message) {
        Program.warn(command, message);
    }
}
