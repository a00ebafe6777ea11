package kxo.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import kxo.daemon.KxoDaemon;
import kxo.user.Kxo;
import kxo.user.XoUser;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes a man page for each command and subcommand, and completion for bash and zsh. Argument: the share folder. */
public final class Manuals {
    private Manuals() {}

    public static void main(String[] arguments) throws IOException {
        Path pages = Files.createDirectories(Path.of(arguments[0], "man", "man1"));
        Path completions = Files.createDirectories(Path.of(arguments[0], "bash-completion", "completions"));
        CommandLine user = XoUser.commandLine(List.of("--help"));
        for (CommandLine command : List.of(Kxo.commandLine(), new CommandLine(new KxoDaemon()), user)) {
            Files.writeString(
                    completions.resolve(command.getCommandName()),
                    AutoComplete.bash(command.getCommandName(), command));
            write(pages, command.getCommandName(), ManPage.of(command.getCommandSpec()));
        }
        for (CommandLine subcommand : user.getSubcommands().values()) {
            write(pages, subcommand.getCommandSpec().qualifiedName("-"), ManPage.of(subcommand.getCommandSpec()));
        }
        write(
                pages,
                "pbrain-kxo",
                ManPage.of(Objects.requireNonNull(user.getSubcommands().get("gomocup"))
                        .getCommandSpec()));
    }

    private static void write(Path folder, String name, String page) throws IOException {
        Files.writeString(folder.resolve(name + ".1"), page);
    }
}
