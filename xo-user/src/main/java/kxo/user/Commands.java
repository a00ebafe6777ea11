package kxo.user;

import java.util.List;
import kxo.base.Text;
import kxo.user.tools.analysis.AnalyzeCommand;
import kxo.user.tools.analysis.SolveCommand;
import kxo.user.tools.bench.BenchCommand;
import kxo.user.tools.control.ControlCommands;
import kxo.user.tools.control.StreamCommands;
import kxo.user.tools.device.MountCommand;
import kxo.user.tools.gomocup.GomocupCommand;
import kxo.user.tools.match.MatchCommand;
import kxo.user.tools.play.JoinCommand;
import kxo.user.tools.play.PlayCommand;
import kxo.user.tools.review.ReplayCommand;
import kxo.user.tools.standings.StandingsCommand;
import kxo.user.tools.train.TrainCommand;
import picocli.CommandLine;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The table of subcommands, grouped by task. Both the argument parser and the help text are built from this table. */
final class Commands {
    /** One subcommand. {@code example} holds typical arguments, for the help text. */
    record Entry(String name, Class<?> implementation, String summary, String example) {}

    private record Group(String heading, List<Entry> entries) {
        Group(String heading, Entry... entries) {
            this(heading, List.of(entries));
        }
    }

    private static final int NAME_WIDTH = 11;
    private static final int SUMMARY_WIDTH = 34;

    private static final String INTRODUCTION = """
            Watch two AIs play:
              kxo          a daemon and a viewer in one terminal
              kxo-daemon   the daemon alone, and then in another terminal:
              xo-user      the viewer, in which ? lists the keys
            """;

    private static final List<Group> GROUPS = List.of(
            new Group(
                    "Read what the daemon streams",
                    new Entry("cat", StreamCommands.class, "the raw boards, text or packed", "| head -c 66"),
                    new Entry("path", StreamCommands.class, "where a socket is, for socat", "--control"),
                    new Entry("events", StreamCommands.class, "every move and search, as JSON", "| jq .moves"),
                    new Entry("trace", StreamCommands.class, "each step from tick to frame", "--game 1"),
                    new Entry("mount", MountCommand.class, "the stream as a real file", "~/dev")),
            new Group(
                    "Control the daemon",
                    new Entry("status", ControlCommands.class, "its settings and counters", "--json"),
                    new Entry("state", ControlCommands.class, "pause, hold or end the games", "- 0 -"),
                    new Entry("step", ControlCommands.class, "make one move in held games", ""),
                    new Entry("delay", ControlCommands.class, "set the time between moves", "1000"),
                    new Entry("setup", ControlCommands.class, "change the rules or the agents", "--size 15"),
                    new Entry("history", ControlCommands.class, "the moves of recent games", "10")),
            new Group(
                    "Play",
                    new Entry("play", PlayCommand.class, "against an agent, with no daemon", "easy"),
                    new Entry("join", JoinCommand.class, "in the daemon, you or your bot", "hard")),
            new Group(
                    "Study games and positions",
                    new Entry("replay", ReplayCommand.class, "step through and review games", "games.jsonl"),
                    new Entry("analyze", AnalyzeCommand.class, "find the best move", "b2 c3"),
                    new Entry("solve", SolveCommand.class, "prove who wins", "--size 5")),
            new Group(
                    "Compare and build agents",
                    new Entry("match", MatchCommand.class, "let agents play each other", "easy hard"),
                    new Entry("standings", StandingsCommand.class, "rate the players", "games.jsonl"),
                    new Entry("train", TrainCommand.class, "learn a model by self-play", "--out my.model"),
                    new Entry("bench", BenchCommand.class, "time the searches", ""),
                    new Entry("gomocup", GomocupCommand.class, "be an engine for Gomocup tools", "")),
            new Group("Learn more", new Entry("help", HelpCommand.class, "a command's options; the agents", "agents")));

    private Commands() {}

    static List<Entry> all() {
        return GROUPS.stream().flatMap(group -> group.entries().stream()).toList();
    }

    /** Inserts the table of subcommands into a command's help, between the description and the options. */
    static CommandLine listIn(CommandLine command) {
        command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING, help -> "");
        command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, help -> "");
        String heading = UsageMessageSpec.SECTION_KEY_OPTION_LIST_HEADING;
        command.getHelpSectionMap().put(heading, help -> "\n" + list(command.getCommandName()) + "\nOptions:\n");
        return command;
    }

    private static String list(String program) {
        StringBuilder text = new StringBuilder(INTRODUCTION);
        for (Group group : GROUPS) {
            text.append('\n').append(group.heading()).append(":\n");
            for (Entry entry : group.entries()) {
                String example = program + " " + entry.name() + " " + entry.example();
                text.append("  " + Text.padRight(entry.name(), NAME_WIDTH));
                text.append(Text.padRight(entry.summary(), SUMMARY_WIDTH) + example.strip() + "\n");
            }
        }
        return text.toString();
    }
}
