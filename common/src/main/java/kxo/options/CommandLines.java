package kxo.options;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.base.Version;
import picocli.CommandLine;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Configures the picocli parser for every command: value converters, help text, and the reporting of errors. */
public final class CommandLines {
    private static final int MAX_TYPO_LETTERS = 3;

    private CommandLines() {}

    /** An invalid option value. The message is complete, so it is printed without picocli's own prefix. */
    private static final class BadValue extends CommandLine.TypeConversionException {
        BadValue(String message) {
            super(message);
        }
    }

    public static final class VersionLine implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"${ROOT-COMMAND-NAME} " + Version.current()};
        }
    }

    public static CommandLine create(Object command, Map<String, ?> subcommands) {
        CommandLine line = new CommandLine(command);
        subcommands.forEach(line::addSubcommand);
        // If subcommands inherited the version provider, picocli would call it on every run, even without --version.
        line.getCommandSpec().versionProvider(new VersionLine());
        for (CommandLine subcommand : line.getSubcommands().values()) {
            subcommand.getCommandSpec().versionProvider(new VersionLine());
        }
        return line.registerConverter(AgentSpec.class, text -> convert(AgentSpec::parse, text))
                .registerConverter(Preset.class, text -> convert(Preset::named, text))
                .setResourceBundle(new HelpVariables())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler(CommandLines::reportBadUsage)
                .setExecutionExceptionHandler(CommandLines::reportFailure);
    }

    private static <T> T convert(Function<String, T> parser, String text) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new BadValue(Failure.reason(e));
        }
    }

    private static int reportBadUsage(ParameterException exception, String[] arguments) {
        CommandLine command = exception.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        command.getErr().println(name + ": " + Text.escape(describe(exception)));
        if (exception instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            unmatched.printSuggestions(command.getErr());
        }
        command.getErr().println("Try '" + name + " --help'.");
        return Program.BAD_USAGE;
    }

    /** Returns the message for a usage error, reworded where picocli would refer to an argument by its index. */
    private static String describe(ParameterException exception) {
        Set<String> commands = exception.getCommandLine().getSubcommands().keySet();
        if (exception instanceof UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()) {
            String word = unmatched.getUnmatched().get(0);
            return commands.isEmpty() ? "unexpected argument " + Text.quote(word) : noSuchCommand(word, commands);
        }
        if (exception.getCause() instanceof BadValue value) {
            return Failure.reason(value);
        }
        return Failure.reason(exception).replaceFirst("positional parameter at index \\S+ \\((.*?)\\)", "$1");
    }

    /** Returns the message for an unknown command. The message suggests a similar command, if there is one. */
    public static String noSuchCommand(String word, Collection<String> commands) {
        String typed = Text.lower(word);
        return "there is no command " + Text.quote(word)
                + commands.stream()
                        .min(Comparator.comparingInt(command -> unsharedLetters(typed, command)))
                        .filter(command -> unsharedLetters(typed, command) <= MAX_TYPO_LETTERS)
                        .map(command -> "; did you mean " + command + "?")
                        .orElse("");
    }

    private static int unsharedLetters(String one, String other) {
        StringBuilder rest = new StringBuilder(other);
        int shared = 0;
        for (int i = 0; i < one.length(); i++) {
            int at = rest.indexOf(one.substring(i, i + 1));
            if (at >= 0) {
                rest.deleteCharAt(at);
                shared++;
            }
        }
        return one.length() + other.length() - 2 * shared;
    }

    private static int reportFailure(Exception exception, CommandLine command, CommandLine.ParseResult parsed)
            throws Exception {
        if (exception instanceof Program.OutputClosed) {
            return 0;
        }
        if (exception instanceof Program.BadUsage) {
            return reportBadUsage(new ParameterException(command, exception.getMessage()), new String[0]);
        }
        boolean expected = exception instanceof Failure
                || exception instanceof IOException
                || exception instanceof InvalidPathException
                || Failure.isOutOfMemory(exception);
        if (!expected) {
            throw exception;
        }
        String lines = Failure.reason(exception).lines().map(Text::escape).collect(Collectors.joining("\n"));
        String name = command.getCommandSpec().qualifiedName();
        command.getErr().println(lines.startsWith(Program.NOT_LOADED) ? lines : name + ": " + lines);
        return Program.FAILED;
    }
}
