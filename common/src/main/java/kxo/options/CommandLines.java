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

/** Configures picocli for every command: converters, help, and the reporting of errors. */
public final class CommandLines {
    private static final int MAX_TYPO_LETTERS = 3;

    private CommandLines() {}

    /** Its message is whole, and needs none of picocli's words before it. */
    private static final class BadValue extends CommandLine.TypeConversionException {
        BadValue(String message) {
            super(message);
        }
    }

    /** The text that {@code --version} prints. */
    public static final class VersionLine implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"${ROOT-COMMAND-NAME} " + Version.current()};
        }
    }

    /** Sets picocli up for a command and its subcommands. */
    public static CommandLine create(Object command, Map<String, ?> subcommands) {
        CommandLine line = new CommandLine(command);
        subcommands.forEach(line::addSubcommand);
        // Subcommands could inherit this, but then picocli would read the version at every start.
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
                .setParameterExceptionHandler(CommandLines::badUsage)
                .setExecutionExceptionHandler(CommandLines::failed);
    }

    private static <T> T convert(Function<String, T> parser, String text) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new BadValue(Failure.reason(e));
        }
    }

    private static int badUsage(ParameterException fault, String[] arguments) {
        CommandLine command = fault.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        command.getErr().println(name + ": " + Text.plain(plainWords(fault)));
        if (fault instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            unmatched.printSuggestions(command.getErr());
        }
        command.getErr().println("Try '" + name + " --help'.");
        return Program.BAD_USAGE;
    }

    /** picocli speaks of parameters by their index, which nobody who types a command thinks of. */
    private static String plainWords(ParameterException fault) {
        Set<String> commands = fault.getCommandLine().getSubcommands().keySet();
        if (fault instanceof UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()) {
            String word = unmatched.getUnmatched().get(0);
            return commands.isEmpty()
                    ? "there is no place for the argument " + Text.quote(word)
                    : noSuchCommand(word, commands);
        }
        if (fault.getCause() instanceof BadValue value) {
            return Failure.reason(value);
        }
        return Failure.reason(fault).replaceFirst("positional parameter at index \\S+ \\((.*?)\\)", "$1");
    }

    /** Says that a word is no command, and suggests the command that shares the most letters with it, if that is close. */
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

    private static int failed(Exception fault, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
        if (fault instanceof Program.OutputClosed) {
            return 0;
        }
        if (fault instanceof Program.BadUsage) {
            return badUsage(new ParameterException(command, fault.getMessage()), new String[0]);
        }
        boolean expected = fault instanceof Failure
                || fault instanceof IOException
                || fault instanceof InvalidPathException
                || Failure.isOutOfMemory(fault);
        if (!expected) {
            throw fault;
        }
        String lines = Failure.reason(fault).lines().map(Text::plain).collect(Collectors.joining("\n"));
        command.getErr()
                .println(
                        lines.startsWith(Program.NOT_LOADED)
                                ? lines
                                : command.getCommandSpec().qualifiedName() + ": " + lines);
        return Program.FAILED;
    }
}
