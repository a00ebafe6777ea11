package kxo.user.tools.review;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.LongStream;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.user.viewer.board.TitleBar;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.Key.Named;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.Keymap;
import kxo.user.viewer.terminal.Page;
import kxo.user.viewer.terminal.PageStack;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.StatusLine;
import kxo.user.viewer.terminal.Style;
import kxo.user.viewer.terminal.TextLayout;

/** The game list, which is the first page of {@code replay}. Enter opens a game in a {@link ReplayPage}. */
public final class GameListPage implements Page {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);
    private static final int DATE_WIDTH = 18;
    private static final int BOARD_WIDTH = 7;
    private static final int RESULT_WIDTH = 11;
    private static final int MOVES_WIDTH = 6;
    private static final int MAX_NAME_WIDTH = 30;

    /** The number of rows above the list: one blank row, and one row of column headings. */
    private static final int HEAD_ROWS = 2;

    public static final Keymap<GameListPage> KEYS = new Keymap<>(List.of(
            new KeyBinding<GameListPage>("Up, Down", "scroll through the games")
                    .withHint(1, "↑↓", "scroll")
                    .on(Named.UP, list -> list.select(list.selected - 1))
                    .on(Named.DOWN, list -> list.select(list.selected + 1)),
            new KeyBinding<GameListPage>("PgUp, PgDn", "turn the page; Home and End go to the ends of the list")
                    .on(Named.PAGE_UP, list -> list.select(list.selected - list.rows.height()))
                    .on(Named.PAGE_DOWN, list -> list.select(list.selected + list.rows.height()))
                    .on(Named.HOME, list -> list.select(0))
                    .on(Named.END, list -> list.select(Long.MAX_VALUE)),
            new KeyBinding<GameListPage>("Enter", "open the game and play it back, as a click does")
                    .withHint(2, "Enter", "open")
                    .on(Named.ENTER, list -> list.open(list.selected)),
            new KeyBinding<GameListPage>("r", "open the review of the game")
                    .withHint(4, "r", "review")
                    .on("r", list -> list.open(list.selected).showLosingMove()),
            new KeyBinding<GameListPage>("w", "go to where the game was lost")
                    .withHint(3, "w", "why")
                    .on("w", list -> list.open(list.selected).showLosingMove()),
            new KeyBinding<GameListPage>("12, Enter", "open game 12"),
            new KeyBinding<GameListPage>("q, Ctrl+C", "leave the game list").withHint(5, "q", "leave")));

    private final GameList games;
    private final ReplayPage.Settings settings;
    private final PageStack pages;
    private final ZoneId zone;
    private long selected;

    /** The screen area in which the list was last drawn. Paging and mouse clicks depend on this area. */
    private Area rows = new Area(0, 0, 0, 1);

    GameListPage(GameList games, long first, ReplayPage.Settings settings, PageStack pages, ZoneId zone) {
        this.games = games;
        this.settings = settings;
        this.pages = pages;
        this.zone = zone;
        select(first);
    }

    private void select(long index) {
        selected = games.clampIndex(index);
    }

    private ReplayPage open(long index) {
        ReplayPage game = new ReplayPage(games, index, settings, pages, this::select);
        pages.push(game);
        return game;
    }

    @Override
    public boolean press(Key key) {
        if (key instanceof Key.Click click && rows.contains(click.x(), click.y())) {
            open(firstListed() + click.y() - rows.y());
            return true;
        }
        return KEYS.press(key, this) || GameNumberPrompt.openIfDigit(key, pages, this::open);
    }

    @Override
    public Keymap<?> keymap() {
        return KEYS;
    }

    private long firstListed() {
        return selected / rows.height() * rows.height();
    }

    @Override
    public void draw(Canvas canvas) {
        Optional<GameRecord> chosen = games.game(selected);
        StatusLine status = chosen.map(game -> new StatusLine(game.summary(), Style.FAINT))
                .orElseGet(() -> new StatusLine(Text.escape(games.errors().getOrDefault(selected, "")), Style.ALERT));
        status.draw(canvas);
        String subject = "game list · game " + Text.grouped(selected + 1) + " of " + Text.grouped(games.count);
        Area body = TitleBar.draw(canvas, chosen.map(GameRecord::rules).orElse(Rules.KXO), subject, List.of());
        rows = body.skipRows(HEAD_ROWS);
        long end = Math.min(games.count, firstListed() + rows.height());
        List<Optional<GameRecord>> page =
                LongStream.range(firstListed(), end).mapToObj(games::game).toList();
        boolean dated =
                page.stream().anyMatch(game -> game.flatMap(GameRecord::ended).isPresent());
        String ended = zone.equals(ZoneOffset.UTC) ? "ended (UTC)" : "ended";
        List<String> headings = List.of(ended, "board", "O", "X", "result", "moves");
        drawRow(canvas.row(body, HEAD_ROWS - 1), "", dated, headings, Style.FAINT);
        for (int row = 0; row < page.size(); row++) {
            long index = firstListed() + row;
            List<String> columns = page.get(row).map(this::columns).orElse(List.of("", "", "", "", "damaged", ""));
            String number = (index == selected ? "▸ " : "") + (index + 1);
            drawRow(canvas.row(rows, row), number, dated, columns, index == selected ? Style.ACCENT : Style.PLAIN);
        }
    }

    private List<String> columns(GameRecord game) {
        String ended = game.ended().map(DATE.withZone(zone)::format).orElse("");
        Optional<Mark> winner = game.ending().isForfeit() ? game.result().winner() : Optional.empty();
        String result = winner.map(side -> side.other() + " forfeits")
                .orElse(game.result().describe());
        String moves = Integer.toString(game.moves().size());
        Players names = game.players();
        return List.of(ended, game.rules().size(), names.o(), names.x(), result, moves);
    }

    /** {@code columns} holds the date, the board size, both players, the result and the number of moves. */
    private void drawRow(RowWriter writer, String number, boolean dated, List<String> columns, Style style) {
        writer.add(Text.padLeft(number, 2 + Long.toString(games.count).length()) + "  ", style)
                .add(dated ? Text.padRight(columns.get(0), DATE_WIDTH) : "", style)
                .add(Text.padRight(columns.get(1), BOARD_WIDTH), style);
        int nameWidth = Math.max(4, Math.min(MAX_NAME_WIDTH, (writer.remaining() - RESULT_WIDTH - MOVES_WIDTH) / 2));
        for (String name : columns.subList(2, 4)) {
            writer.add(TextLayout.padRight(TextLayout.elideMiddle(name, nameWidth - 1), nameWidth), style);
        }
        writer.add(Text.padRight(columns.get(4), RESULT_WIDTH), style)
                .add(Text.padLeft(columns.get(5), MOVES_WIDTH), style);
    }
}
