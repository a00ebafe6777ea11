package kxo.options;

import java.util.function.Supplier;
import kxo.base.Failure;
import kxo.base.Text;
import picocli.CommandLine.Model.CommandSpec;

/** The exit statuses, exceptions and option checks that all commands share. */
public final class Program {
    public static final int FAILED = 1;
    public static final int BAD_USAGE = 2;

    /** The message for a missing daemon. The kernel module's viewer prints this text if the module is not loaded. */
    public static final String NOT_LOADED = "kxo status : not loaded";

    /** The description of agents in an option's help. {@code HelpVariables} supplies the list of agent names. */
    public static final String AGENTS =
            "${bundle:agents} or a level, with settings as in mcts:iterations=500 or negamax:time=200ms";

    private Program() {}

    /** Thrown for a mistake in the command line that picocli can't detect, such as two contradictory options. */
    public static final class BadUsage extends Failure {
        public BadUsage(String message) {
            super(message);
        }
    }

    /** Thrown when the reader of stdout has exited, as in {@code xo-user | head}. The exit status is then 0. */
    public static final class OutputClosed extends RuntimeException {}

    public static void warn(CommandSpec command, String message) {
        command.commandLine().getErr().println(command.qualifiedName() + ": " + Text.escape(message));
    }

    /** Runs a check or a parser, and rethrows its {@link IllegalArgumentException} as {@link BadUsage}. */
    public static <T> T usage(Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw new BadUsage(Failure.reason(e));
        }
    }

    /** Returns an option's value, or throws {@link BadUsage} if the value is not from {@code min} to {@code max}. */
    public static int inRange(String option, long value, int min, int max) {
        return usage(() -> (int) Text.number(option, Long.toString(value), min, max));
    }
}
