package kxo.user.tools.standings;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kxo.json.Json;
import kxo.play.PeriodicTask;
import kxo.protocol.Command;
import kxo.protocol.Response;
import kxo.protocol.Standings;
import kxo.user.viewer.ViewerModel;
import kxo.user.viewer.ViewerScreen;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.BackgroundWorker;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.Key.Named;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.Keymap;
import kxo.user.viewer.terminal.Page;
import kxo.user.viewer.terminal.Style;
import kxo.user.viewer.terminal.TextLayout;

/**
 * The viewer's standings page, which shows the ratings under the rules that the daemon is playing. The page runs on the
 * UI thread, and polls the daemon in the background while it is open.
 */
public final class StandingsPage implements Page {
    public static final KeyBinding<ViewerModel> OPEN = new KeyBinding<ViewerModel>(
                    "s", "the standings; arrows scroll them")
            .withHint(6, "s", "standings")
            .on("s", viewer -> viewer.pages().push(new StandingsPage(viewer)));

    private static final Duration REFRESH_PERIOD = Duration.ofSeconds(2);
    private static final int PAGE_ROWS = 10;
    private static final int MIN_NAME_WIDTH = 12;

    /** The total width, in terminal columns, of all the table's columns except the name and the forfeits. */
    private static final int NUMBERS_WIDTH = 55;

    private static final int FORFEITS_WIDTH = 10;

    public static final Keymap<StandingsPage> KEYS = new Keymap<>(List.of(
            new KeyBinding<StandingsPage>("Up, Down", "scroll; so do PgUp, PgDn, Home and End")
                    .withHint(1, "↑↓", "scroll")
                    .on(Named.DOWN, page -> page.scrollTo(page.firstRow + 1))
                    .on(Named.UP, page -> page.scrollTo(page.firstRow - 1))
                    .on(Named.PAGE_DOWN, page -> page.scrollTo(page.firstRow + PAGE_ROWS))
                    .on(Named.PAGE_UP, page -> page.scrollTo(page.firstRow - PAGE_ROWS))
                    .on(Named.HOME, page -> page.scrollTo(0))
                    .on(Named.END, page -> page.scrollTo(Integer.MAX_VALUE)),
            new KeyBinding<StandingsPage>("q, Esc", "leave the standings").withHint(2, "q", "leave")));

    private final ViewerModel viewer;
    private final BackgroundWorker requestTask;
    private final PeriodicTask refresh;
    private List<Standings> tables = List.of();
    private boolean loaded;
    private int firstRow;

    private StandingsPage(ViewerModel viewer) {
        this.viewer = viewer;
        requestTask = viewer.pages().newWorker();
        refresh = new PeriodicTask(viewer.pages().loop(), this::requestStandings);
        requestStandings();
    }

    /** Asks the daemon for the standings. The timer restarts only after the reply, so requests never pile up. */
    private void requestStandings() {
        refresh.stop();
        requestTask.start(() -> viewer.daemon().ask(Command.Simple.STANDINGS), this::receive, cause -> {
            viewer.pages().showError(cause);
            refresh.start(REFRESH_PERIOD);
        });
    }

    private void receive(String reply) {
        tables = Json.read(reply, Response.AllStandings.class).tables();
        loaded = true;
        refresh.start(REFRESH_PERIOD);
    }

    private Optional<Standings> table() {
        return tables.stream()
                .filter(table -> table.rules().equals(viewer.rules()))
                .findAny();
    }

    @Override
    public boolean press(Key key) {
        return KEYS.press(key, this);
    }

    @Override
    public Keymap<?> keymap() {
        return KEYS;
    }

    private void scrollTo(int row) {
        int last = table().map(table -> lines(table, MIN_NAME_WIDTH).size() - 2).orElse(0);
        firstRow = Math.max(0, Math.min(last, row));
    }

    @Override
    public void closed() {
        requestTask.cancel();
        refresh.stop();
    }

    @Override
    public void draw(Canvas canvas) {
        Area body = ViewerScreen.drawBars(canvas, viewer, "standings");
        Standings table = table().orElse(null);
        if (table == null) {
            canvas.row(body, 1).add(loaded ? "No games to rate yet." : "", Style.FAINT);
            return;
        }
        int numbersWidth = NUMBERS_WIDTH + (table.forfeits() > 0 ? FORFEITS_WIDTH : 0);
        int nameWidth = Math.max(MIN_NAME_WIDTH, body.width() - numbersWidth);
        List<String> lines = lines(table, nameWidth);
        canvas.row(body, 1).add(StandingsText.heading(table), Style.STRONG);
        canvas.row(body, 3).add(lines.get(0), Style.FAINT);
        Area rows = body.skipRows(4);
        for (int row = 0; row < rows.height() && 1 + firstRow + row < lines.size(); row++) {
            canvas.row(rows, row).add(lines.get(1 + firstRow + row));
        }
    }

    private static List<String> lines(Standings table, int nameWidth) {
        List<Standings.Row> rows = guestsFirst(table.standings());
        return StandingsText.ranking(table, rows, name -> TextLayout.elideMiddle(name, nameWidth));
    }

    /** Moves guests (clients that play over a socket) to the top, with all players linked to them by games. */
    private static List<Standings.Row> guestsFirst(List<Standings.Row> rows) {
        Set<Integer> withGuests = rows.stream()
                .filter(row -> !row.results().account().isEmpty())
                .map(row -> row.rating().group())
                .collect(Collectors.toSet());
        return rows.stream()
                .sorted(Comparator.comparing(
                        row -> !withGuests.contains(row.rating().group())))
                .toList();
    }
}
