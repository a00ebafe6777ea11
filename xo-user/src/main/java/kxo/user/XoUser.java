package kxo.user;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kxo.options.CommandLines;
import kxo.user.console.ClientCommand;
import kxo.user.console.ClientOptions;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code xo-user} command. Without a subcommand, it runs the viewer. */
@Command(
        name = "xo-user",
        description =
                "Shows the games of a running kxo-daemon. Ctrl+P pauses, Ctrl+Q ends the games for everyone, q leaves, and ? lists the keys.",
        // This scope makes every subcommand inherit mixinStandardHelpOptions and sortOptions.
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false)
public final class XoUser extends ClientCommand {
    @Mixin
    private Switches.Ascii ascii = new Switches.Ascii();

    /** This field is never read. {@link ClientOptions} gets the option's value from picocli instead. */
    @Option(
            names = ClientOptions.READ_ONLY,
            description = "Watch through play.sock, so that no key affects other viewers.")
    boolean readOnly;

    public static void main(String[] arguments) {
        System.exit(commandLine(List.of(arguments)).execute(arguments));
    }

    public static CommandLine commandLine(List<String> arguments) {
        Map<String, Object> subcommands = new LinkedHashMap<>();
        for (Commands.Entry entry : needed(arguments)) {
            List<Method> methods = CommandLine.getCommandMethods(entry.implementation(), entry.name());
            subcommands.put(entry.name(), methods.isEmpty() ? entry.implementation() : methods.get(0));
        }
        return Commands.listIn(CommandLines.create(new XoUser(), subcommands));
    }

    /** Returns only the subcommands that these arguments can need, because picocli is slow to inspect each class. */
    private static List<Commands.Entry> needed(List<String> arguments) {
        if (arguments.isEmpty()) {
            return List.of();
        }
        for (Commands.Entry entry : Commands.all()) {
            if (entry.name().equals(arguments.get(0)) && entry.implementation() != HelpCommand.class) {
                return List.of(entry);
            }
        }
        return Commands.all();
    }

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        ViewerWiring.run(connect(), folders(), false, ascii.isSet, "", out);
        return 0;
    }
}
