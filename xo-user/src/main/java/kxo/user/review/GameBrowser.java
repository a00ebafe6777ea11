package kxo.user.review;

import java.io.IOException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.play.Owner;
import kxo.user.screen.Area;
import kxo.user.screen.Binding;
import kxo.user.screen.Canvas;
import kxo.user.screen.Key;
import kxo.user.screen.Key.Named;
import kxo.user.screen.Keymap;
import kxo.user.screen.Mode;
import kxo.user.screen.Pen;
import kxo.user.screen.ScreenBars;
import kxo.user.screen.ScreenBars.Notice;
import kxo.user.screen.Style;
import org.jspecify.annotations.Nullable;

/** The screen of {@code replay}: a list of games, from which Enter opens a {@link ReplayMode}. A lone game opens at once. */
final class GameBrowser implements Mode {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);
    private static final int DATE_WIDTH = 18;
    private static final int BOARD_WIDTH = 7;
    private static final int RESULT_WIDTH = 11;
    private static final int MOVES_WIDTH = 6;
    private static final int MAX_NAME_WIDTH = 30;

    /** The row of headings, and a blank row above it. */
    private static final int HEAD_ROWS = 2;

    private static final Keymap<GameBrowser> KEYS = new Keymap<>(List.of(
            new Binding<GameBrowser>("Up, Down", "pick a game")
                    .withHint(1, "↑↓", "pick")
                    .on(Named.UP, list -> list.select(list.selected - 1))
                    .on(Named.DOWN, list -> list.select(list.selected + 1)),
            new Binding<GameBrowser>("PgUp, PgDn", "turn the page; Home and End go to the ends of the list")
                    .on(Named.PAGE_UP, list -> list.select(list.selected - list.rows.height()))
                    .on(Named.PAGE_DOWN, list -> list.select(list.selected + list.rows.height()))
                    .on(Named.HOME, list -> list.select(0))
                    .on(Named.END, list -> list.select(Long.MAX_VALUE)),
            new Binding<GameBrowser>("Enter", "play the game back, as a click does; Esc returns here")
                    .withHint(2, "Enter", "open")
                    .on(Named.ENTER, GameBrowser::open)
                    .on(" ", GameBrowser::open),
            new Binding<GameBrowser>("w", "review the game, and go to where it was lost")
                    .withHint(3, "w", "why")
                    .on("w", GameBrowser::review),
            new Binding<GameBrowser>("q, Ctrl+C", "leave")
                    .withHint(4, "q", "leave")
                    .on("q" + Key.CTRL_Q, list -> list.done = true)));

    private final GameList games;
    private final Advisers advisers;
    private final ReplayMode.Start start;
    private final Owner loop;
    private final ZoneId zone;
    private final Set<String> commands = new LinkedHashSet<>();
    private final Map<Long, String> faults = new TreeMap<>();
    private long selected;
    private @Nullable ReplayMode opened;

    /** Where the games were last listed, for paging and for clicks. */
    private Area rows = new Area(0, 0, 0, 1);

    private boolean helpShown;
    private boolean done;

    GameBrowser(GameList games, Advisers advisers, ReplayMode.Start start, Owner loop, ZoneId zone) {
        this.games = games;
        this.advisers = advisers;
        this.start = start;
        this.loop = loop;
        this.zone = zone;
        select(start.index());
        if (games.count() == 1) {
            open();
        }
    }

    private void select(long index) {
        selected = Math.max(0, Math.min(games.count() - 1, index));
    }

    private ReplayMode open() {
        opened = new ReplayMode(games, advisers, new ReplayMode.Start(selected, start.review(), start.delay()), loop);
        return opened;
    }

    private void review() {
        open().press(new Key.Typed('w'));
    }

    private void closeGame() {
        if (opened != null) {
            commands.addAll(opened.leave());
            faults.putAll(opened.faults());
            selected = opened.index();
            done = !opened.wentBack();
            opened = null;
        }
    }

    @Override
    public void press(Key key) {
        helpShown = opened == null && key.equals(Keymap.HELP) && !helpShown;
        if (opened != null) {
            opened.press(key);
            if (opened.isDone()) {
                closeGame();
            }
        } else if (key instanceof Key.Click click && rows.contains(click.x(), click.y())) {
            select(firstListed() + click.y() - rows.y());
            open();
        } else {
            KEYS.press(key, this);
        }
    }

    private long firstListed() {
        return selected / rows.height() * rows.height();
    }

    @Override
    public void draw(Canvas canvas) {
        if (opened != null) {
            opened.draw(canvas);
        } else if (!ScreenBars.drawIfTooSmall(canvas)) {
            drawList(canvas);
        }
    }

    private void drawList(Canvas canvas) {
        Optional<GameRecord> chosen = game(selected);
        Notice notice = chosen.map(game -> new Notice(game.summary(), Style.FAINT))
                .orElseGet(() -> new Notice(Text.plain(faults.getOrDefault(selected, "")), Style.ALERT));
        Area body = ScreenBars.draw(
                canvas,
                chosen.map(GameRecord::rules).orElse(Rules.KXO),
                "game " + Text.grouped(selected + 1) + " of " + Text.grouped(games.count()),
                List.of(),
                notice,
                KEYS.hints());
        rows = body.below(HEAD_ROWS);
        List<Optional<GameRecord>> page = LongStream.range(
                        firstListed(), Math.min(games.count(), firstListed() + rows.height()))
                .mapToObj(this::game)
                .toList();
        boolean dated =
                page.stream().anyMatch(game -> game.flatMap(GameRecord::ended).isPresent());
        drawRow(
                canvas.pen(body, HEAD_ROWS - 1),
                "",
                dated,
                List.of("ended", "board", "O", "X", "result", "moves"),
                Style.FAINT);
        for (int row = 0; row < page.size(); row++) {
            long index = firstListed() + row;
            List<String> columns = page.get(row).map(this::columns).orElse(List.of("", "", "", "", "damaged", ""));
            drawRow(
                    canvas.pen(rows, row),
                    (index == selected ? "▸ " : "") + (index + 1),
                    dated,
                    columns,
                    index == selected ? Style.ACCENT : Style.PLAIN);
        }
        if (helpShown) {
            ScreenBars.drawHelp(canvas, KEYS.help());
        }
    }

    private Optional<GameRecord> game(long index) {
        try {
            return Optional.of(games.game(index));
        } catch (IllegalArgumentException | IOException e) {
            faults.put(index, Failure.reason(e));
            return Optional.empty();
        }
    }

    private List<String> columns(GameRecord game) {
        return List.of(
                game.ended().map(DATE.withZone(zone)::format).orElse(""),
                game.rules().size(),
                game.players().o(),
                game.players().x(),
                game.result().describe(),
                Integer.toString(game.moves().size()));
    }

    /** The columns are the date, the board, the two players, the result and the moves. The players share what room is left. */
    private void drawRow(Pen pen, String number, boolean dated, List<String> columns, Style style) {
        pen.add(Text.padLeft(number, 2 + Long.toString(games.count()).length()) + "  ", style)
                .add(dated ? Text.padRight(columns.get(0), DATE_WIDTH) : "", style)
                .add(Text.padRight(columns.get(1), BOARD_WIDTH), style);
        int nameWidth = Math.max(4, Math.min(MAX_NAME_WIDTH, (pen.room() - RESULT_WIDTH - MOVES_WIDTH) / 2));
        for (String name : columns.subList(2, 4)) {
            pen.add(Text.padRight(Pen.fitName(name, nameWidth - 1), nameWidth), style);
        }
        pen.add(Text.padRight(columns.get(4), RESULT_WIDTH), style)
                .add(Text.padLeft(columns.get(5), MOVES_WIDTH), style);
    }

    @Override
    public boolean isDone() {
        return done;
    }

    @Override
    public List<String> leave() {
        closeGame();
        return List.copyOf(commands);
    }

    /** Why the games that were listed as damaged, or that failed to open, can't be shown. */
    List<String> faults() {
        return List.copyOf(faults.values());
    }
}
