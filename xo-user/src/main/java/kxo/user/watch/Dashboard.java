package kxo.user.watch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.protocol.AgentStats;
import kxo.protocol.Event;
import kxo.user.screen.Area;
import kxo.user.screen.BoardLayout;
import kxo.user.screen.BoardPainter;
import kxo.user.screen.Canvas;
import kxo.user.screen.Figures;
import kxo.user.screen.GamePanel;
import kxo.user.screen.Key;
import kxo.user.screen.Pen;
import kxo.user.screen.Style;

/** Many boards at once: a page of tiles, and below them each agent's score and load. */
record Dashboard(WatchModel model, Area whole, TileGrid grid) {
    private static final int AGENT_WIDTH = 39;
    private static final int ROOMY_AGENT_WIDTH = 64;
    private static final int SCORE_WIDTH = 12;
    private static final int LOAD_WIDTH = 11;
    private static final int MIN_AGENT_ROWS = 2;

    Dashboard(WatchModel model, Area whole) {
        this(
                model,
                whole,
                TileGrid.fit(model.rules(), model.boardCount(), whole.width(), whole.height() - 1 - MIN_AGENT_ROWS));
    }

    /** The rows that neither the tiles nor the agents need. */
    private int spareRows() {
        return whole.height()
                - grid.rows() * grid.tileHeight()
                - 1
                - model.agents().size();
    }

    /** The tiles of the selected board's page, by the index of their boards. */
    private Map<Integer, Area> tiles() {
        int first = model.selected() / grid.perPage() * grid.perPage();
        int left = whole.x() + (whole.width() - grid.columns() * grid.tileWidth()) / 2;
        int top = whole.y() + Math.max(0, spareRows() / 2);
        Map<Integer, Area> tiles = new LinkedHashMap<>();
        for (int slot = 0; slot < grid.perPage() && first + slot < model.boardCount(); slot++) {
            tiles.put(
                    first + slot,
                    new Area(
                            left + slot % grid.columns() * grid.tileWidth(),
                            top + slot / grid.columns() * grid.tileHeight(),
                            grid.tileWidth(),
                            grid.tileHeight()));
        }
        return tiles;
    }

    /** The index of the board under a mouse click. */
    Optional<Integer> boardAt(Key.Click click) {
        return tiles().entrySet().stream()
                .filter(tile -> tile.getValue().contains(click.x(), click.y()))
                .map(Map.Entry::getKey)
                .findAny();
    }

    void draw(Canvas canvas) {
        tiles().forEach((index, tile) ->
                model.frame(index).ifPresent(frame -> drawTile(canvas, tile, frame, index == model.selected())));
        int spare = spareRows();
        int indent = Math.max(
                0, Math.min((whole.width() - grid.columns() * grid.tileWidth()) / 2, whole.width() - 2 * AGENT_WIDTH));
        drawAgents(
                canvas,
                whole.below(Math.max(0, spare / 2) + grid.rows() * grid.tileHeight() + (spare > 1 ? 1 : 0))
                        .beyond(indent));
    }

    private void drawTile(Canvas canvas, Area tile, Playback.Frame frame, boolean selected) {
        Event.Board board = frame.board();
        canvas.box(tile, selected ? "━┃┏┓┗┛" : "─│╭╮╰╯", selected ? Style.ACCENT : Style.FAINT);
        Area border = tile.beyond(1).sized(tile.width() - 2, tile.height());
        Outcome outcome =
                frame.result().map(GameRecord::result).orElse(board.position().outcome());
        Area inside = border.below(1).sized(border.width(), tile.height() - 2);
        Rules rules = model.rules();
        Area room = grid.captioned()
                ? inside
                : inside.beyond(Math.max(0, (inside.width() - grid.scale().width(rules.columns())) / 2));
        BoardLayout layout = BoardLayout.in(room, rules, grid.scale(), false, BoardPainter.focus(rules, board.moves()));
        new BoardPainter(canvas, layout).draw(board.position(), board.moves());
        Pen top = canvas.pen(border, 0).add(" " + board.game() + " ", selected ? Style.ACCENT : Style.STRONG);
        if (outcome.isOver()) {
            top.end(
                    " " + outcome.describe() + " ",
                    outcome.winner().map(Style::solid).orElse(Style.BANNER));
        } else {
            top.end(
                    " "
                            + (layout.isWhole()
                                    ? "game " + Figures.brief(board.round())
                                    : layout.first() + "-" + layout.last())
                            + " ",
                    Style.FAINT);
        }
        if (grid.captioned()) {
            int gap = grid.scale().hasGrid() ? 1 : 0;
            Area caption = inside.beyond(layout.grid().width() + gap).below(gap);
            drawCaption(canvas, caption.sized(caption.width() - 1, caption.height()), board, outcome);
        } else {
            drawNames(canvas.pen(border, tile.height() - 1), board.players());
        }
    }

    /** Each name gets half of the room, and whatever the other doesn't need. */
    private static void drawNames(Pen pen, Players players) {
        int room = pen.room() - "O  X ".length();
        String noughts =
                Pen.fitName(players.o(), Math.max(room / 2, room - players.x().length()));
        String gap = noughts.length() + players.x().length() + 2 <= room ? " " : "";
        pen.add(gap)
                .add(Mark.O)
                .add(" " + noughts + " ")
                .add(Mark.X)
                .add(" ")
                .addName(players.x(), Style.PLAIN)
                .add(gap);
    }

    private void drawCaption(Canvas canvas, Area area, Event.Board board, Outcome outcome) {
        boolean roomy = area.height() > TileGrid.CAPTION_HEIGHT + 2;
        int row = 0;
        for (Mark side : Mark.values()) {
            boolean toMove = !outcome.isOver() && board.position().turn() == side;
            canvas.pen(area, row++)
                    .add(toMove ? "▸" : " ", Style.of(side))
                    .add(side)
                    .end(" " + Figures.brief(board.score().wins(side)), Style.PLAIN)
                    .add(" ")
                    .addName(board.players().of(side), Style.PLAIN);
            if (roomy) {
                GamePanel.drawThought(
                        canvas.pen(area.beyond(3), row++), board.thoughts().get(side), outcome.isOver());
            }
        }
        row += roomy ? 1 : 0;
        Pen moves = canvas.pen(area.beyond(1), row);
        List<Cell> latest = board.moves();
        int fitting = (moves.room() + 1) / (BoardLayout.labelWidth(model.rules()) + 1);
        moves.add(Notation.join(latest.subList(Math.max(0, latest.size() - fitting), latest.size()), " "), Style.FAINT);
        Pen winners = canvas.pen(area.beyond(1), row + 1);
        GamePanel.drawRecent(
                winners.add(board.score().recent().isEmpty() ? "" : "won by ", Style.FAINT), board.score(), "");
    }

    private void drawAgents(Canvas canvas, Area area) {
        List<AgentStats> agents = model.agents();
        int rows = Math.max(1, area.height() - 1);
        int columns = Math.max(1, Math.min(area.width() / AGENT_WIDTH, (agents.size() + rows - 1) / rows));
        int width = Math.min(ROOMY_AGENT_WIDTH, area.width() / columns);
        int shown = Math.min(agents.size(), rows * columns);
        for (int column = 0; column < columns; column++) {
            Area table = area.beyond(column * width + 1).sized(width - 2, area.height());
            boolean more = column == columns - 1 && shown < agents.size();
            drawAgentRow(
                    canvas.pen(table, 0),
                    more ? "+" + (agents.size() - shown) + " more" : "agent",
                    "W-D-L",
                    "load, ms/s",
                    Style.FAINT);
            for (int row = 0; row < rows && column * rows + row < shown; row++) {
                AgentStats agent = agents.get(column * rows + row);
                String score = Figures.brief(agent.wins()) + "-" + Figures.brief(agent.draws()) + "-"
                        + Figures.brief(agent.losses());
                drawAgentRow(
                        canvas.pen(table, row + 1),
                        agent.agent(),
                        score,
                        Figures.load(agent.load().get(0)),
                        Style.PLAIN);
            }
        }
    }

    private static void drawAgentRow(Pen pen, String agent, String score, String load, Style style) {
        boolean roomy = pen.room() > AGENT_WIDTH;
        pen.end(Text.padLeft(load, LOAD_WIDTH + (roomy ? 2 : 0)), style)
                .end(Text.padLeft(" " + score, roomy ? SCORE_WIDTH : 0), style)
                .addName(agent, style);
    }
}
