package kxo.options;

import java.util.function.Supplier;
import kxo.base.Failure;
import kxo.base.Text;
import picocli.CommandLine.Model.CommandSpec;

/** How every command ends: with exit status 0 when done, 1 on failure and 2 for bad usage. Only a bug prints a stack trace. */
public final class Program {
    public static final int FAILED = 1;
    public static final int BAD_USAGE = 2;

    /** What the original viewer prints when the module is missing. We print it unchanged, without a command's name. */
    public static final String NOT_LOADED = "kxo status : not loaded";

    /** For the help of an option that takes an agent. {@code HelpVariables} fills in the names. */
    public static final String AGENTS =
            "${bundle:agents} or a level, with settings as in mcts:iterations=500 or negamax:time=200ms";

    private Program() {}

    /** A mistake in the command line that picocli can't see, such as two options that contradict each other. */
    public static final class BadUsage extends Failure {
        public BadUsage(String message) {
            super(message);
        }
    }

    /** The reader of stdout has gone, as {@code head} does. That is not an error, so the command ends quietly. */
    public static final class OutputClosed extends RuntimeException {}

    /** Prints a warning on stderr, after the command's name. */
    public static void warn(CommandSpec command, String message) {
        command.commandLine().getErr().println(command.qualifiedName() + ": " + Text.plain(message));
    }

    /** Runs a check or a parser, and reports its {@link IllegalArgumentException} as bad usage. */
    public static <T> T usage(Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw new BadUsage(Failure.reason(e));
        }
    }

    /** Returns the value of an option, or reports bad usage if the value is out of range. */
    public static int inRange(String option, long value, int least, int most) {
        return usage(() -> (int) Text.number(option, Long.toString(value), least, most));
    }
}
