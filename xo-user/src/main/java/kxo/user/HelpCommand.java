package kxo.user;

import java.util.List;
import kxo.ai.catalog.AgentHelp;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.options.CommandLines;
import kxo.options.Program;
import kxo.user.console.Stdout;
import kxo.user.console.UserCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "help",
        description = "Prints a command's help. With the word agents, it lists each agent with its keys and defaults.")
final class HelpCommand extends UserCommand {
    @Parameters(
            paramLabel = "COMMAND",
            arity = "0..1",
            description = "A command, or agents. Default: the list of commands.")
    private String topic = "";

    @Override
    protected int run(Stdout out) {
        CommandLine root = command.root().commandLine();
        String word = Text.lower(topic);
        CommandLine wanted = word.isEmpty() ? root : root.getSubcommands().get(word);
        if (wanted != null) {
            out.print(wanted.getUsageMessage());
        } else if (word.equals("agents")) {
            out.print(AgentHelp.text());
        } else {
            throw new Program.BadUsage(CommandLines.noSuchCommand(
                    topic, Lists.plus(List.copyOf(root.getSubcommands().keySet()), "agents")));
        }
        out.flush();
        return 0;
    }
}
