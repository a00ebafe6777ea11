package kxo.user.console;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.options.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command shares: its help options, and a quiet end when the reader of its output goes away. */
@Command(mixinStandardHelpOptions = true, versionProvider = Program.VersionLine.class, sortOptions = false)
public abstract class UserCommand implements Callable<Integer> {
    @Spec
    public CommandSpec command;

    /** Returns the exit status. */
    protected abstract int run(Stdout out) throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        try {
            return run(Stdout.ofProcess());
        } catch (Stdout.Closed e) {
            return 0;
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

    /** Reports a fault that doesn't stop the command. */
    protected void complain(String message) {
        err().println(command.qualifiedName() + ": " + Text.plain(message));
    }
}
