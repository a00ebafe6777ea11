package kxo.user.tools.standings;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.json.Json;
import kxo.options.Program;
import kxo.protocol.Command;
import kxo.protocol.Response;
import kxo.protocol.Standings;
import kxo.rating.Crosstable;
import kxo.rating.Crosstables;
import kxo.rating.PlayerId;
import kxo.user.console.ClientCommand;
import kxo.user.console.LocalZone;
import kxo.user.console.Stdout;
import kxo.user.tools.formats.DefaultRulesOptions;
import kxo.user.tools.formats.GameFilter;
import kxo.user.tools.formats.ValidGames;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The command {@code xo-user standings}, which prints the daemon's ratings, or rates the games in files. */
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
    private StandingsFormat format = new StandingsFormat();

    @Mixin
    private GameFilter filter = new GameFilter();

    @Mixin
    private DefaultRulesOptions rules = new DefaultRulesOptions();

    private boolean foundDamagedGame;
    private Map<String, PlayerId> versionRows = Map.of();

    @Override
    protected int run(Stdout out) throws IOException {
        format.check();
        if (files.isEmpty() && filter.hasTimes()) {
            throw new Program.BadUsage("--since and --until apply only to files; name the daemon's --record file");
        }
        Response.AllStandings all = files.isEmpty()
                ? Json.read(connect().ask(Command.Simple.STANDINGS), Response.AllStandings.class)
                : rateFiles();
        if (all.partial()) {
            warn("the daemon is still reading its record file, so some earlier games are missing");
        }
        if (all.leftOut() > 0) {
            warn("left out " + Text.count(all.leftOut(), "game")
                    + " of the players or rules that were idle longest: the limits are "
                    + Text.grouped(Crosstable.MAX_PLAYERS) + " players in a table, and " + Crosstables.MAX_RULES
                    + " tables");
        }
        long selfPlay = all.tables().stream().mapToLong(Standings::selfPlay).sum();
        if (selfPlay > 0) {
            warn("did not rate " + Text.count(selfPlay, "game") + " in which an agent played itself");
        }
        List<Standings> shown = all.tables().stream()
                .map(this::filterRows)
                .filter(table -> !table.standings().isEmpty())
                .toList();
        if (shown.isEmpty() && !all.tables().isEmpty()) {
            throw new Failure("nobody in the standings has the name that --player gives");
        }
        format.print(shown, () -> asText(shown), out);
        return foundDamagedGame ? Program.FAILED : 0;
    }

    /** Keeps the rows that match {@code --player}. The ratings are still based on all players' games. */
    private Standings filterRows(Standings table) {
        List<Standings.Row> rows = new ArrayList<>(table.standings());
        rows.removeIf(row -> !isWanted(row.results().agent()));
        return table.with(rows, table.match());
    }

    /** Returns whether {@code --player} selects a row. For example, "ada" selects the rows "ada@1" and "ada@2". */
    private boolean isWanted(String rowName) {
        PlayerId version = versionRows.get(rowName);
        return filter.isPlayer(rowName) || (version != null && filter.isPlayer(version.name()));
    }

    private static String asText(List<Standings> tables) {
        return tables.isEmpty() ? "No games to rate yet." : Lists.join(Lists.mapped(tables, StandingsText::of), "\n\n");
    }

    private Response.AllStandings rateFiles() {
        Predicate<GameRecord> wanted = filter.timePredicate(LocalZone.find());
        Crosstables tables = new Crosstables();
        Consumer<String> leftOut = cause -> {
            foundDamagedGame = true;
            warn("left out " + cause);
        };
        long unrated = 0;
        Set<String> notes = new LinkedHashSet<>();
        for (Path file : files) {
            try (ValidGames games = ValidGames.in(file, rules.defaults(), leftOut)) {
                for (GameRecord game = games.next(); game != null; game = games.next()) {
                    if (wanted.test(game) && !tables.add(game)) {
                        unrated++;
                    }
                }
                notes.addAll(games.notes());
            } catch (IOException e) {
                throw Failure.cannot("read " + file, e);
            }
        }
        notes.forEach(this::warn);
        versionRows = tables.versionRows();
        versionRows.values().stream()
                .map(player -> Text.escape(player.name()))
                .distinct()
                .forEach(name -> warn("the program of " + name + " has changed, so each version has its own row; "
                        + name + "@1 is the version that played first"));
        if (unrated > 0) {
            warn("left out " + Text.count(unrated, "game") + " without a result, or without the players' names");
        }
        filter.report(this::warn);
        return new Response.AllStandings(tables.standings(), false, tables.leftOut());
    }
}
