package kxo.user.arena;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.json.Json;
import kxo.options.Program;
import kxo.protocol.Command;
import kxo.protocol.Response;
import kxo.protocol.Standings;
import kxo.rating.Crosstables;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.control.ClientCommand;
import kxo.user.formats.DefaultRulesOptions;
import kxo.user.formats.ValidGames;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "standings",
        description = "Rates everyone who has played in the daemon, or in record files.")
public final class StandingsCommand extends ClientCommand {
    @Parameters(
            paramLabel = "FILE",
            description =
                    "Rate the games in these files, in any format that replay reads; - is stdin. Default: ask the daemon.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Mixin
    private DefaultRulesOptions rules = new DefaultRulesOptions();

    private boolean sawDamage;

    @Override
    protected int run(Stdout out) throws IOException {
        List<Standings> tables = files.isEmpty() ? ofDaemon() : ofFiles();
        if (json.isSet) {
            tables.forEach(table -> out.line(Json.write(table)));
        } else {
            out.line(
                    tables.isEmpty()
                            ? "No games to rate yet."
                            : tables.stream().map(StandingsText::of).collect(Collectors.joining("\n\n")));
        }
        return sawDamage ? Program.FAILED : 0;
    }

    private List<Standings> ofDaemon() throws IOException {
        Response.AllStandings reply = Json.read(connect().ask(Command.Simple.STANDINGS), Response.AllStandings.class);
        if (reply.partial()) {
            complain("the daemon is still reading its record file, so some earlier games are missing");
        }
        return reply.tables();
    }

    private List<Standings> ofFiles() {
        Crosstables tables = new Crosstables();
        Consumer<String> leftOut = cause -> {
            sawDamage = true;
            complain("left out " + cause);
        };
        long unrated = 0;
        boolean sawRenju = false;
        for (Path file : files) {
            try (ValidGames games = ValidGames.in(file, rules.defaults(), leftOut)) {
                for (GameRecord game = games.next(); game != null; game = games.next()) {
                    unrated += tables.add(game) ? 0 : 1;
                }
                sawRenju |= games.sawRenju();
            } catch (IOException e) {
                throw Failure.cannot("read " + file, e);
            }
        }
        if (sawRenju) {
            complain(ValidGames.RENJU_NOTE);
        }
        if (unrated > 0) {
            complain("left out " + Text.count(unrated, "game") + " without a result, or without the players' names");
        }
        return tables.standings();
    }
}
