package kxo.user.watch;

import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import kxo.base.Text;
import kxo.protocol.BoardLoad;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.user.screen.Area;
import kxo.user.screen.Canvas;
import kxo.user.screen.Figures;
import kxo.user.screen.GameView;
import kxo.user.screen.Lead;
import kxo.user.screen.Overlay;
import kxo.user.screen.ScoreGraph;
import kxo.user.screen.ScreenBars;
import kxo.user.screen.ScreenBars.Notice;
import kxo.user.screen.SearchView;
import kxo.user.screen.Speed;
import kxo.user.screen.Style;
import kxo.user.watch.WatchModel.Detail;

/** Draws a {@link WatchModel}: one game large, or the dashboard of all boards. */
final class WatchScreen {
    private WatchScreen() {}

    static void draw(Canvas canvas, WatchModel model) {
        if (model.selection().showsDashboard()) {
            drawDashboard(canvas, model);
        } else {
            drawGame(canvas, model);
        }
    }

    private static void drawGame(Canvas canvas, WatchModel model) {
        boolean oneOfMany = model.selection().boardCount() > 1;
        Optional<Playback.Frame> shown = model.frame(model.selection().index());
        String place = oneOfMany
                ? "board " + model.selection().board() + " of "
                        + model.selection().boardCount() + " · "
                : "";
        String subject =
                shown.map(frame -> place + "game " + frame.board().round()).orElse("");
        String lastTip = oneOfMany ? " · Esc goes back" : model.isReadOnly() ? "" : " · g offers other games";
        drawBars(canvas, model, subject, "r reviews this game · j takes a seat" + lastTip);
        shown.ifPresent(frame -> page(frame, model.detail()).draw(canvas, body(canvas.width(), canvas.height())));
    }

    /** A finished board is left clear, so that the winning line stands out. */
    private static GameView page(Playback.Frame frame, Detail detail) {
        SearchView search = new SearchView(frame.board());
        Overlay overlay = switch (frame.outcome().isOver() ? Detail.NO_SEARCH : detail) {
            case BEST_MOVES -> search.briefOverlay();
            case WHOLE_SEARCH -> search.overlay();
            case NO_SEARCH -> Overlay.NONE;
        };
        boolean whole = detail == Detail.WHOLE_SEARCH;
        return new GameView(
                frame.board(),
                frame.result(),
                frame.latest().map(Event.Result::record),
                Optional.empty(),
                overlay,
                whole ? Optional.empty() : Optional.of(Lead.of(frame.board(), frame.outcome())),
                whole ? Optional.of(frame.chances().graph(frame.board())) : Optional.empty(),
                whole ? Optional.of(search) : Optional.empty(),
                List.of());
    }

    private static void drawDashboard(Canvas canvas, WatchModel model) {
        Dashboard dashboard = model.dashboard();
        int perPage = dashboard.grid().perPage();
        int pages = (model.selection().boardCount() + perPage - 1) / perPage;
        String subject = model.selection().boardCount() + " games";
        String tip = "Click a game, or arrows and Enter";
        if (pages > 1) {
            subject += " · page " + (model.selection().index() / perPage + 1) + " of " + pages;
            tip += "; PgUp and PgDn turn the page";
        } else if (!model.isReadOnly()) {
            tip += " · g offers other games";
        }
        drawBars(canvas, model, subject, tip);
        dashboard.draw(canvas);
    }

    private static String progress(Event.Learning learner) {
        List<Double> scores = learner.scores();
        String score = scores.isEmpty()
                ? ""
                : " and scores " + ScoreGraph.sparkline(scores) + " " + Math.round(100 * scores.get(scores.size() - 1))
                        + "%";
        return Text.plain(learner.agent()) + " knows " + Text.count(learner.positions(), "position") + score;
    }

    /** Where the boards go. The row below them is the load's. */
    static Area body(int screenWidth, int screenHeight) {
        Area body = ScreenBars.body(screenWidth, screenHeight);
        return body.sized(body.width(), body.height() - 1);
    }

    /**
     * Draws the viewer's title, load, status line and key line.
     *
     * @param tip the status line, while there is no learner and nothing more urgent to say
     */
    private static void drawBars(Canvas canvas, WatchModel model, String subject, String tip) {
        String clock = DateTimeFormatter.ISO_LOCAL_TIME.format(model.time().withNano(0));
        List<String> corner =
                model.isReadOnly() ? List.of("read-only", clock) : List.of(clock, Speed.describe(model.delay()));
        Notice notice = notice(model, model.learner().map(WatchScreen::progress).orElse(tip));
        Area body = ScreenBars.draw(
                canvas, model.rules(), subject, corner, notice, model.keys().hints());
        BoardLoad load = model.load();
        canvas.pen(body, body.height() - 1)
                .end("load O " + Figures.load(load.o()) + " X " + Figures.load(load.x()) + " ms/s", Style.FAINT)
                .end(
                        model.selection().showsDashboard()
                                ? "board " + model.selection().board() + " · "
                                : "",
                        Style.FAINT);
    }

    private static Notice notice(WatchModel model, String tip) {
        Flags flags = model.flags();
        if (model.trouble().isPresent()) {
            return new Notice(Text.plain(model.trouble().get()), Style.ALERT);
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
        return new Notice(tip, Style.FAINT);
    }
}
