package kxo.dist;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import kxo.base.Version;
import kxo.user.ViewerWiring;
import kxo.user.tools.play.PlayPage;
import kxo.user.tools.review.ReplayPage;
import kxo.user.viewer.terminal.Keymap.Hint;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command's help as roff. picocli's own generator makes AsciiDoc, which would put JRuby into the build. */
final class ManPage {
    private final StringBuilder roff = new StringBuilder();

    private ManPage() {}

    static String of(CommandSpec command) {
        return new ManPage().write(command);
    }

    private String write(CommandSpec command) {
        String name = command.qualifiedName("-");
        String description = String.join(" ", command.usageMessage().description());
        request("TH " + name.toUpperCase(Locale.ROOT) + " 1 \"\" \"kxo " + Version.current() + "\" \"kxo manual\"");
        request("SH NAME").text(name + " - " + description.replaceFirst("[.:]( .*)?$", ""));
        request("SH SYNOPSIS").request("B " + escape(command.qualifiedName()));
        text("[OPTION]..."
                + command.positionalParameters().stream().map(ManPage::synopsis).collect(Collectors.joining())
                + (command.subcommands().isEmpty() ? "" : " [COMMAND]"));
        request("SH DESCRIPTION").text(description);
        request("SH OPTIONS");
        command.positionalParameters().forEach(parameter -> item(parameter.paramLabel(), parameter.description()));
        for (OptionSpec option : command.options()) {
            item(
                    String.join(", ", option.names()) + (option.arity().max() > 0 ? " " + option.paramLabel() : ""),
                    option.description());
        }
        if (!command.subcommands().isEmpty()) {
            request("SH COMMANDS").text("Each has a page of its own, such as " + name + "-match(1).");
            command.subcommands()
                    .forEach((word, subcommand) -> item(
                            word, subcommand.getCommandSpec().usageMessage().description()));
        }
        List<Hint> keys = keys(command.name());
        if (!keys.isEmpty()) {
            request("SH KEYS");
        }
        for (Hint key : keys) {
            if (key.keys().isEmpty()) {
                request("PP").text(key.meaning());
            } else {
                item(key.keys(), key.meaning());
            }
        }
        request("SH EXAMPLES");
        ManExamples.of(command.qualifiedName()).forEach(example -> item(example.line(), example.effect()));
        request("SH ENVIRONMENT");
        item("KXO_DIR", "The folder of the sockets, unless --dir is given.");
        item("NO_COLOR", "If set, the screens use no colour.");
        item("JAVA_HOME, KXO_JAVA_OPTIONS", "The Java to use, version 17 or newer, and options for it.");
        request("SH EXIT STATUS").text("0 done, 1 failed, 2 bad usage.");
        request("SH SEE ALSO").text("kxo(1), kxo-daemon(1), xo-user(1), and the manual under share/doc/kxo.");
        return roff.toString();
    }

    /** The same lists that ? shows on the screens. */
    private static List<Hint> keys(String command) {
        return switch (command) {
            case "kxo", "xo-user" -> ViewerWiring.keys().all().help();
            case "play" -> PlayPage.help(false);
            case "join" -> PlayPage.help(true);
            case "replay" -> ReplayPage.KEYS.help();
            default -> List.of();
        };
    }

    private static String synopsis(PositionalParamSpec parameter) {
        String label = parameter.paramLabel() + (parameter.arity().max() > 2 ? "..." : "");
        return parameter.arity().min() == 0 ? " [" + label + "]" : " " + label;
    }

    private void item(String term, String... description) {
        request("TP").request("B " + escape(term)).text(String.join(" ", description));
    }

    private ManPage request(String line) {
        roff.append('.').append(line).append('\n');
        return this;
    }

    private void text(String line) {
        roff.append(line.startsWith(".") || line.startsWith("'") ? "\\&" : "")
                .append(escape(line))
                .append('\n');
    }

    private static String escape(String text) {
        return text.replace("\\", "\\e")
                .replace("-", "\\-")
                .replace("'", "\\(aq")
                .replace("\"", "\\(dq");
    }
}
