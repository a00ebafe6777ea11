package kxo.user.viewer;

import java.util.Arrays;
import java.util.List;
import kxo.base.Text;
import kxo.protocol.Event;
import kxo.user.viewer.board.PlayerName;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Style;

/** Draws how a learning agent's score has changed over its games, as an area chart with axes. */
record LearningChart(Event.Learning learner) {
    static final int MIN_HEIGHT = 5;
    private static final int ROWS_BELOW_PLOT = 2;
    private static final int PERCENT_PER_TICK = 20;
    private static final int LABEL_WIDTH = 5;

    /** The standard deviation of the Gaussian smoothing, as a fraction of the x axis. */
    private static final double BANDWIDTH = 0.15;

    String title() {
        return Text.escape(PlayerName.of(learner.agent()).title()) + ": its score, smoothed. It knows "
                + Text.count(learner.positions(), "position");
    }

    void draw(Canvas canvas, Area area) {
        Area plot = area.withSize(area.width(), area.height() - ROWS_BELOW_PLOT).skipColumns(LABEL_WIDTH + 1);
        int width = plot.width();
        double[] curve = new double[learner.scores().size() < 2 ? 0 : width];
        Arrays.setAll(curve, column -> smoothed(learner.scores(), (column + 0.5) / width));
        // The best possible score against a perfect player is 50%, so the y axis normally ends at 60%.
        int top = Arrays.stream(curve).anyMatch(score -> score > 0.6) ? 100 : 60;
        drawAxes(canvas, plot, top);
        for (int column = 0; column < curve.length; column++) {
            canvas.putBar(plot.x() + column, plot.bottom() - 1, 100 * curve[column] / top * plot.height(), Style.HEAT);
        }
        if (curve.length == 0) {
            canvas.row(plot.skipColumns(1), plot.height() / 2)
                    .add("The curve starts after a few more games", Style.FAINT);
        }
    }

    /** Returns the smoothed score at a point on the x axis, which runs from 0 (first game) to 1 (last game). */
    static double smoothed(List<Double> scores, double point) {
        // Each raw score covers only a few games and is noisy, so take a Gaussian-weighted mean.
        double sum = 0;
        double weights = 0;
        for (int index = 0; index < scores.size(); index++) {
            double distance = ((index + 0.5) / scores.size() - point) / BANDWIDTH;
            double weight = Math.exp(-distance * distance / 2);
            sum += weight * scores.get(index);
            weights += weight;
        }
        return sum / weights;
    }

    private void drawAxes(Canvas canvas, Area plot, int topPercent) {
        canvas.fill(plot.skipColumns(-1).withSize(1, plot.height()), '│', Style.FAINT);
        for (int percent = PERCENT_PER_TICK; percent <= topPercent; percent += PERCENT_PER_TICK) {
            int rows = (int) Math.ceil((double) percent * plot.height() / topPercent);
            String label = Text.padLeft(percent + "% ┤", LABEL_WIDTH + 1);
            canvas.put(plot.x() - LABEL_WIDTH - 1, plot.bottom() - rows, label, Style.FAINT);
        }
        String axis = Text.padLeft("0% └", LABEL_WIDTH + 1) + "─".repeat(plot.width());
        canvas.put(plot.x() - LABEL_WIDTH - 1, plot.bottom(), axis, Style.FAINT);
        Area labels = new Area(plot.x(), plot.bottom() + 1, plot.width(), 1);
        canvas.row(labels, 0).add("0", Style.FAINT).addRight(Text.count(learner.games(), "game"), Style.FAINT);
        if (learner.games() > 1) {
            canvas.put(plot.x() + plot.width() / 2, labels.y(), Text.grouped(learner.games() / 2), Style.FAINT);
        }
    }
}
