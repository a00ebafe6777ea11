package kxo.user.viewer;

import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import kxo.base.Text;
import kxo.protocol.Flags;
import kxo.user.viewer.ViewerModel.Detail;
import kxo.user.viewer.board.GameView;
import kxo.user.viewer.board.Overlay;
import kxo.user.viewer.board.SearchView;
import kxo.user.viewer.board.TitleBar;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.StatusLine;
import kxo.user.viewer.terminal.Style;

/** Draws a {@link ViewerModel}, either as one large board or as the dashboard of all boards. */
public final class ViewerScreen {
    private ViewerScreen() {}

    static void draw(Canvas canvas, ViewerModel model) {
        if (model.selection().showsDashboard()) {
            drawDashboard(canvas, model);
        } else {
            drawBoard(canvas, model);
        }
    }

    private static void drawBoard(Canvas canvas, ViewerModel model) {
        Selection selection = model.selection();
        Optional<BoardState> shown = model.board(selection.board());
        int boards = selection.boardCount();
        String boardLabel = boards > 1 ? "board " + selection.board() + " of " + boards + " · " : "";
        String subject =
                shown.map(state -> boardLabel + "game " + state.board().round()).orElse("");
        Area body = drawBars(canvas, model, subject, status(model));
        shown.ifPresent(state -> {
            LivePanel panel = new LivePanel(state, model.detail(), model.agents());
            new GameView(state.board(), Optional.empty(), overlay(state, model.detail()), panel).draw(canvas, body);
        });
    }

    private static Overlay overlay(BoardState state, Detail detail) {
        SearchView search = new SearchView(state.board());
        // A finished game gets no overlay, so that the winning line stands out.
        return switch (state.header().outcome().isOver() ? Detail.NO_SEARCH : detail) {
            case BEST_MOVES -> search.briefOverlay();
            case WHOLE_SEARCH -> search.overlay();
            case NO_SEARCH -> Overlay.NONE;
        };
    }

    private static void drawDashboard(Canvas canvas, ViewerModel model) {
        Dashboard dashboard = model.dashboard();
        int perPage = dashboard.grid().perPage();
        int pages = (model.selection().boardCount() + perPage - 1) / perPage;
        String subject = model.selection().boardCount() + " boards"
                + (pages > 1 ? " · page " + (model.selection().index() / perPage + 1) + " of " + pages : "");
        drawBars(canvas, model, subject, status(model));
        dashboard.draw(canvas);
    }

    /** Draws the title bar and the status line for another page of the viewer, and returns the area between them. */
    public static Area drawBars(Canvas canvas, ViewerModel model, String subject) {
        String problem = Text.escape(model.connectionProblem().orElse(""));
        return drawBars(canvas, model, subject, new StatusLine(problem, Style.ALERT));
    }

    private static Area drawBars(Canvas canvas, ViewerModel model, String subject, StatusLine status) {
        String clock = DateTimeFormatter.ISO_LOCAL_TIME.format(model.time().withNano(0));
        List<String> corner = model.daemon().isReadOnly()
                ? List.of("read-only", clock)
                : List.of(clock, Speed.describe(model.delay()));
        status.draw(canvas);
        return TitleBar.draw(canvas, model.rules(), subject, corner);
    }

    private static StatusLine status(ViewerModel model) {
        Flags flags = model.flags();
        if (model.connectionProblem().isPresent()) {
            return new StatusLine(Text.escape(model.connectionProblem().get()), Style.ALERT);
        }
        if (flags.equals(Flags.RUNNING)) {
            return new StatusLine("", Style.PLAIN);
        }
        return new StatusLine(describeStop(flags, model.daemon().isReadOnly()), Style.BANNER);
    }

    private static String describeStop(Flags flags, boolean readOnly) {
        if (readOnly) {
            return flags.display() ? "somebody has held the games" : "somebody has paused the boards";
        }
        if (flags.display()) {
            return "held: n steps, Space resumes the games";
        }
        return flags.resume()
                ? "paused: the games go on unseen. Ctrl+P shows them again, Space holds them"
                : "paused, and the games are held. Ctrl+P shows them again, Space resumes them";
    }
}
