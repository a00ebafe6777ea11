package kxo.user.console;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import kxo.base.Failure;
import kxo.options.Program;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The base class of commands. It provides stdout and stderr, and reports running out of memory as a normal error. */
public abstract class UserCommand implements Callable<Integer> {
    @Spec
    public CommandSpec command;

    /** Runs the command, and returns the exit status. */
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

    protected void warn(String message) {
        Program.warn(command, message);
    }
}
