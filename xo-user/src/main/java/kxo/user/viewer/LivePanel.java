package kxo.user.viewer;

import java.util.List;
import kxo.base.Lists;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.protocol.AgentStats;
import kxo.user.viewer.ViewerModel.Detail;
import kxo.user.viewer.board.EvaluationBar;
import kxo.user.viewer.board.GameHeader;
import kxo.user.viewer.board.GameView;
import kxo.user.viewer.board.MoveRows;
import kxo.user.viewer.board.Numbers;
import kxo.user.viewer.board.SearchView;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.Style;

/** The viewer's panel beside a single board. Below the players, the panel shows as many {@link Section}s as fit. */
record LivePanel(BoardState state, Detail detail, List<AgentStats> agents) implements GameView.Panel {
    private static final int WIDTH_WITH_SEARCH = 38;

    /** The header has two rows for each player, a blank row, the side to move, and a comment on the last move. */
    private static final int HEADER_HEIGHT = 7;

    private static final int LEAD_HEIGHT = 2;
    private static final int MAX_GRAPH_HEIGHT = 8;
    private static final int MAX_CHANCES_HEIGHT = LEAD_HEIGHT + MAX_GRAPH_HEIGHT;
    private static final int MAX_MOVE_ROWS = 4;
    private static final int MIN_SEARCH_HEIGHT = 6;

    @Override
    public int width() {
        return detail == Detail.WHOLE_SEARCH ? WIDTH_WITH_SEARCH : GameView.PANEL_WIDTH;
    }

    @Override
    public void draw(Canvas canvas, Area area) {
        GameHeader header = state.header();
        if (area.height() < HEADER_HEIGHT) {
            header.drawBrief(canvas, area);
            return;
        }
        Area status = header.drawPlayersWithDetails(canvas, area, detail == Detail.WHOLE_SEARCH);
        header.drawTurn(canvas.row(status, 1));
        canvas.row(status, 2).add(header.commentary(), Style.STRONG);
        Section.drawAll(canvas, area.skipRows(HEADER_HEIGHT), sections(canvas, area));
    }

    /** Returns the sections in order of priority. Their heights stay fixed during a game, so that no section jumps. */
    private List<Section> sections(Canvas canvas, Area panel) {
        MoveRows moveRows = new MoveRows(state.board(), panel.width());
        SearchView searchView = new SearchView(state.board());
        Section score = new Section("Score", 2, 2, area -> drawScore(canvas, area));
        Section chances = new Section("Chances", LEAD_HEIGHT, MAX_CHANCES_HEIGHT, area -> drawChances(canvas, area));
        int mostRows = Math.min(MAX_MOVE_ROWS, moveRows.fullHeight());
        Section moves = new Section("Moves", Math.min(2, mostRows), mostRows, area -> moveRows.draw(canvas, area));
        Section search = new Section(
                "Search", MIN_SEARCH_HEIGHT, searchView.fullHeight(), area -> searchView.drawTable(canvas, area));
        Section recent = new RecentGames(state.board().position().rules(), state.results()).section(canvas, panel);
        return switch (detail) {
            case BEST_MOVES -> List.of(score, chances, moves, search, recent);
            case WHOLE_SEARCH -> List.of(search, chances, score, moves, recent);
            case NO_SEARCH -> List.of(score, chances, moves, recent);
        };
    }

    private void drawScore(Canvas canvas, Area area) {
        if (state.board().score().recent().isEmpty() && !state.results().isEmpty()) {
            // The score was reset because the board's players changed. Show each player's wins on all boards instead.
            drawAgentsWins(canvas.row(area, 0));
        } else {
            state.header().drawScore(canvas.row(area, 0));
        }
        if (state.results().isEmpty()) {
            canvas.row(area, 1).add("No game has finished yet", Style.FAINT);
        } else {
            drawLastResult(canvas.row(area, 1), state.results().get(0).record());
        }
    }

    private void drawAgentsWins(RowWriter writer) {
        for (Mark side : Mark.values()) {
            String name = state.board().players().of(side);
            long wins = agents.stream()
                    .filter(agent -> agent.agent().equals(name))
                    .mapToLong(AgentStats::wins)
                    .sum();
            writer.add(side).add(" " + Numbers.brief(wins) + "  ", Style.STRONG);
        }
        writer.add("wins on all boards", Style.FAINT);
    }

    private static void drawLastResult(RowWriter writer, GameRecord game) {
        List<Cell> line = game.lastPosition().winningCells();
        writer.add("Last game: ", Style.FAINT)
                .add(game.summary())
                .addIfFits(line.isEmpty() ? "" : ", " + line.get(0) + "-" + Lists.last(line), Style.PLAIN);
    }

    private void drawChances(Canvas canvas, Area area) {
        EvaluationBar.of(state.board(), state.header().outcome()).draw(canvas, area);
        int rowsPerSide = (area.height() - LEAD_HEIGHT) / 2;
        if (rowsPerSide > 0) {
            state.graph().draw(canvas, area.skipRows(area.height() - 2 * rowsPerSide), rowsPerSide);
        }
    }
}
