package kxo.user.viewer.board;

import java.util.List;
import java.util.Optional;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Style;
import kxo.user.viewer.terminal.TextLayout;

/** The panel beside the board in {@code play} and {@code replay}. {@code remarks} are paragraphs, such as a hint. */
public record GamePanel(GameHeader header, Optional<ScoreGraph> graph, List<String> remarks) implements GameView.Panel {
    private static final int WIDTH_WITH_GRAPH = 38;
    private static final int LABEL_WIDTH = 8;
    private static final int TALL_HEIGHT = 30;

    @Override
    public int width() {
        return graph.isPresent() ? WIDTH_WITH_GRAPH : GameView.PANEL_WIDTH;
    }

    @Override
    public void draw(Canvas canvas, Area area) {
        if (area.height() <= GameHeader.BRIEF_HEIGHT) {
            header.drawBrief(canvas, area);
            return;
        }
        int gap = area.height() >= TALL_HEIGHT ? 1 : 0;
        List<String> lines = TextLayout.wrap(remarks, area.width());
        // If there are both a graph and remarks, leave out the players' search details to make space.
        Area rest = graph.isPresent() && !lines.isEmpty()
                ? header.drawPlayers(canvas, area)
                : header.drawPlayersWithDetails(canvas, area, true);
        header.drawTurn(canvas.row(rest, gap));
        rest = canvas.putLines(
                rest.skipRows(gap + 1), TextLayout.wrap(header.commentary(), area.width()), Style.STRONG);
        int rowsPerSide = 1 + gap;
        if (graph.isPresent() && gap + graph.get().height(rowsPerSide) + 1 + lines.size() < rest.height()) {
            graph.get().draw(canvas, label(canvas, rest.skipRows(gap), "Chances"), rowsPerSide);
            rest = rest.skipRows(gap + graph.get().height(rowsPerSide));
        }
        rest = canvas.putLines(rest.skipRows(1), lines, Style.PLAIN).skipRows(lines.isEmpty() ? 0 : 1);
        drawMovesAndScore(canvas, rest);
    }

    private void drawMovesAndScore(Canvas canvas, Area area) {
        boolean scored = !header.board().score().recent().isEmpty();
        MoveRows moves = new MoveRows(header.board(), area.width() - LABEL_WIDTH);
        int rows = Math.max(0, Math.min(moves.height(), area.height() - (scored ? 1 : 0)));
        moves.draw(canvas, label(canvas, area.withSize(area.width(), rows), "Moves"));
        if (scored) {
            header.drawScore(canvas.row(label(canvas, area.skipRows(rows), "Score"), 0));
        }
    }

    /** Writes a label at the top left of an area, and returns the area beside the label. */
    private static Area label(Canvas canvas, Area area, String text) {
        canvas.row(area, 0).add(text, Style.FAINT);
        return area.skipColumns(LABEL_WIDTH);
    }
}
