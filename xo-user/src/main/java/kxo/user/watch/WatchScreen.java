package kxo.user.watch;

import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.user.arena.StandingsPage;
import kxo.user.screen.Area;
import kxo.user.screen.Canvas;
import kxo.user.screen.Figures;
import kxo.user.screen.GamePage;
import kxo.user.screen.Names;
import kxo.user.screen.ScreenBars;
import kxo.user.screen.ScreenBars.Hint;
import kxo.user.screen.ScreenBars.Notice;
import kxo.user.screen.Speed;
import kxo.user.screen.Style;

/** Draws a {@link WatchModel}: one game large, or the dashboard. */
public final class WatchScreen {

    private static final int SHORT_NAME = 16;
    private static final double NOTABLE_LOAD = 0.1;
    private static final List<Hint> SHARED_HELP = List.of(
            new Hint("", "For everyone on this daemon:"),
            new Hint("Ctrl+P, p", "pause the boards; the games go on"),
            new Hint("Space", "hold the games where they are, or let them go"),
            new Hint("n", "hold, then step one move at a time"),
            new Hint("+ -", "faster, slower"),
            new Hint("g", "choose other games"),
            new Hint("Ctrl+Q, q", "end the games, and print their moves"));
    private static final List<Hint> OWN_HELP = List.of(
            new Hint("", "For you alone:"),
            new Hint("s", "the standings; arrows scroll them"),
            new Hint("Arrows, Tab", "pick a game"),
            new Hint("PgUp PgDn", "turn the page; Home and End go to its ends"),
            new Hint("Enter, Esc", "open the game large, as a click does, and go back"),
            new Hint("Ctrl+C", "leave"),
            new Hint("Ctrl+Z", "suspend; Ctrl+L redraws"));
    private static final List<Hint> KEYS = List.of(
            new Hint("+/-", "speed"),
            new Hint("Space", "hold"),
            new Hint("s", "ratings"),
            new Hint("p", "pause"),
            new Hint("q", "end for all"),
            new Hint("Ctrl+C", "leave"),
            new Hint("?", "keys"));
    private static final List<Hint> READ_ONLY_KEYS =
            List.of(new Hint("s", "ratings"), new Hint("q", "leave"), new Hint("?", "keys"));

    private WatchScreen() {}

    public static void draw(Canvas canvas, WatchModel model, LocalTime now) {
        if (ScreenBars.refusesSize(canvas)) {
            return;
        }
        String clock = DateTimeFormatter.ISO_LOCAL_TIME.format(now.withNano(0));
        List<String> corner = List.of(clock, model.isReadOnly() ? "read-only" : Speed.describe(model.delay()));
        if (model.showsStandings()) {
            Area body = ScreenBars.draw(
                    canvas,
                    model.rules(),
                    "standings",
                    corner,
                    notice(model, new Notice("s or Esc goes back to the games", Style.FAINT)),
                    keys(model));
            model.standings()
                    .ifPresentOrElse(
                            table -> StandingsPage.draw(canvas, body, table, model.firstStandingsRow()),
                            () -> canvas.pen(body, 1).add("No games to rate yet.", Style.FAINT));
        } else if (model.showsDashboard()) {
            TileGrid grid = Dashboard.grid(model, canvas.width(), canvas.height());
            int pages = (model.games() + grid.perPage() - 1) / grid.perPage();
            String subject = model.games() + " games"
                    + (pages > 1 ? " · page " + (model.selected() / grid.perPage() + 1) + " of " + pages : "");
            Notice usual = new Notice(
                    "Click a game, or arrows and Enter"
                            + (pages > 1
                                    ? "; PgUp and PgDn turn the page"
                                    : model.isReadOnly() ? "" : " · g offers other games"),
                    Style.FAINT);
            new Dashboard(canvas, model)
                    .draw(
                            ScreenBars.draw(canvas, model.rules(), subject, corner, notice(model, usual), keys(model)),
                            grid);
        } else {
            drawGame(canvas, model, corner);
        }
        if (model.showsPresets()) {
            ScreenBars.drawMenu(canvas, "Other games, for everyone", Preset.menu());
        }
        if (model.showsHelp()) {
            ScreenBars.drawHelp(canvas, model.isReadOnly() ? OWN_HELP : allKeys());
        }
    }

    public static List<Hint> allKeys() {
        return Stream.concat(SHARED_HELP.stream(), OWN_HELP.stream()).toList();
    }

    private static List<Hint> keys(WatchModel model) {
        return model.isReadOnly() ? READ_ONLY_KEYS : KEYS;
    }

    private static void drawGame(Canvas canvas, WatchModel model, List<String> corner) {
        Optional<Event.Board> shown = model.board(model.selected());
        String board = model.games() > 1 ? "board " + (model.selected() + 1) + " of " + model.games() + " · " : "";
        String subject = shown.map(game -> board + "game " + game.round()).orElse("");
        String loads = model.agents().stream()
                .filter(agent -> shown.stream()
                        .anyMatch(game ->
                                List.of(game.players().o(), game.players().x()).contains(agent.agent())))
                .filter(agent -> model.games() > 1 || agent.load().get(0) >= NOTABLE_LOAD)
                .map(agent -> Names.fit(agent.agent(), SHORT_NAME) + " " + Figures.load(agent))
                .collect(Collectors.joining("   "));
        String tip = model.games() > 1
                ? "Esc goes back"
                : model.isReadOnly() ? "xo-user join takes a seat" : "g offers other games";
        Area body = ScreenBars.draw(
                canvas,
                model.rules(),
                subject,
                corner,
                notice(model, new Notice(tip + (loads.isEmpty() ? "" : " · load  " + loads), Style.FAINT)),
                keys(model));
        shown.ifPresent(game -> new GamePage(
                        game,
                        model.result(game),
                        model.previous(game),
                        Optional.empty(),
                        Map.of(),
                        Optional.empty(),
                        List.of())
                .draw(canvas, body));
    }

    private static Notice notice(WatchModel model, Notice usual) {
        Flags flags = model.flags();
        if (model.trouble().isPresent()) {
            return new Notice(Text.plain(model.trouble().get()), Style.ALERT);
        }
        if (model.othersToAskAbout() > 0) {
            return new Notice(
                    "End the games for " + Text.count(model.othersToAskAbout(), "other reader") + " too? y or n",
                    Style.BANNER);
        }
        if (model.isReadOnly() && !flags.equals(Flags.RUNNING)) {
            return new Notice(
                    flags.display() ? "somebody has held the games" : "somebody has paused the boards", Style.BANNER);
        }
        if (!flags.display()) {
            return new Notice(
                    flags.resume()
                            ? "paused: the games go on unseen. p shows them again, Space holds them"
                            : "paused, and the games are held. p shows them again, Space lets them go",
                    Style.BANNER);
        }
        if (!flags.resume()) {
            return new Notice("held: n steps, Space lets the games go on", Style.BANNER);
        }
        return model.message().isEmpty() ? usual : new Notice(Text.plain(model.message()), Style.ALERT);
    }
}
