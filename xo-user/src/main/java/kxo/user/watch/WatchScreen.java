package kxo.user.watch;

import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import kxo.base.Text;
import kxo.game.Players;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.user.screen.Area;
import kxo.user.screen.Canvas;
import kxo.user.screen.Figures;
import kxo.user.screen.GamePage;
import kxo.user.screen.Pen;
import kxo.user.screen.ScreenBars;
import kxo.user.screen.ScreenBars.Notice;
import kxo.user.screen.Speed;
import kxo.user.screen.Style;

/** Draws a {@link WatchModel}: one game large, the dashboard of all boards, or a page that a key has opened. */
public final class WatchScreen {
    private static final int SHORT_NAME = 16;
    private static final double NOTABLE_LOAD = 0.1;

    private WatchScreen() {}

    static void draw(Canvas canvas, WatchModel model) {
        if (ScreenBars.drawIfTooSmall(canvas)) {
            return;
        }
        if (model.page().isPresent()) {
            model.page().get().draw(canvas);
        } else if (model.showsDashboard()) {
            drawDashboard(canvas, model);
        } else {
            drawGame(canvas, model);
        }
        if (model.showsPresets()) {
            ScreenBars.drawMenu(canvas, "Other games, for everyone", WatchKeys.PRESETS.help());
        }
        if (model.showsHelp()) {
            ScreenBars.drawHelp(canvas, model.keys().help());
        }
    }

    private static void drawGame(Canvas canvas, WatchModel model) {
        boolean oneOfMany = model.boardCount() > 1;
        Optional<Event.Board> shown = model.board(model.selected());
        String place = oneOfMany ? "board " + (model.selected() + 1) + " of " + model.boardCount() + " · " : "";
        String subject = shown.map(board -> place + "game " + board.round()).orElse("");
        String tip =
                oneOfMany ? "Esc goes back" : model.isReadOnly() ? "xo-user join takes a seat" : "g offers other games";
        String loads = shown.map(board -> loads(model, board.players())).orElse("");
        Area body = drawBars(canvas, model, subject, tip + (loads.isEmpty() ? "" : " · load  " + loads));
        shown.ifPresent(board -> new GamePage(board, model.result(board), model.previous(board)).draw(canvas, body));
    }

    private static String loads(WatchModel model, Players players) {
        return model.agents().stream()
                .filter(agent -> List.of(players.o(), players.x()).contains(agent.agent()))
                .filter(agent -> model.boardCount() > 1 || agent.load().get(0) >= NOTABLE_LOAD)
                .map(agent -> Pen.fitName(agent.agent(), SHORT_NAME) + " " + Figures.load(agent))
                .collect(Collectors.joining("   "));
    }

    private static void drawDashboard(Canvas canvas, WatchModel model) {
        Dashboard dashboard = model.dashboard();
        int perPage = dashboard.grid().perPage();
        int pages = (model.boardCount() + perPage - 1) / perPage;
        String subject = model.boardCount() + " games";
        String tip = "Click a game, or arrows and Enter";
        if (pages > 1) {
            subject += " · page " + (model.selected() / perPage + 1) + " of " + pages;
            tip += "; PgUp and PgDn turn the page";
        } else if (!model.isReadOnly()) {
            tip += " · g offers other games";
        }
        drawBars(canvas, model, subject, tip);
        dashboard.draw(canvas);
    }

    /**
     * Draws the viewer's title, status line and key line, and returns the area between them.
     *
     * @param tip the status line, while there is nothing more urgent to say
     */
    public static Area drawBars(Canvas canvas, WatchModel model, String subject, String tip) {
        String clock = DateTimeFormatter.ISO_LOCAL_TIME.format(model.time().withNano(0));
        List<String> corner = List.of(clock, model.isReadOnly() ? "read-only" : Speed.describe(model.delay()));
        return ScreenBars.draw(
                canvas,
                model.rules(),
                subject,
                corner,
                notice(model, tip),
                model.keys().hints());
    }

    private static Notice notice(WatchModel model, String tip) {
        Flags flags = model.flags();
        if (model.trouble().isPresent()) {
            return new Notice(Text.plain(model.trouble().get()), Style.ALERT);
        }
        if (model.otherReaders() > 0) {
            return new Notice(
                    "End the games for " + Text.count(model.otherReaders(), "other reader") + " too? y or n",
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
        return model.message().isEmpty()
                ? new Notice(tip, Style.FAINT)
                : new Notice(Text.plain(model.message()), Style.ALERT);
    }
}
