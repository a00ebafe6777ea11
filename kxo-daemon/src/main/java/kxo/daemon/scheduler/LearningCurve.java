package kxo.daemon.scheduler;

import java.util.ArrayList;
import java.util.List;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Tally;

/** A learning agent's score over time. Each point of the curve covers the same number of games. */
final class LearningCurve {
    private static final int MAX_POINTS = 24;

    private List<Tally> points = new ArrayList<>();
    private Tally latest = Tally.NONE;
    private long gamesPerPoint = 12;

    void add(Outcome result, Mark side) {
        latest = latest.plus(result, side);
        if (latest.games() == gamesPerPoint) {
            points.add(latest);
            latest = Tally.NONE;
        }
        if (points.size() == MAX_POINTS) {
            // Merge neighbouring points in pairs, so that the curve stays short.
            List<Tally> merged = new ArrayList<>();
            for (int point = 0; point < MAX_POINTS; point += 2) {
                merged.add(points.get(point).plus(points.get(point + 1)));
            }
            points = merged;
            gamesPerPoint *= 2;
        }
    }

    long games() {
        return points.size() * gamesPerPoint + latest.games();
    }

    List<Double> scores() {
        return points.stream().map(tally -> tally.points() / tally.games()).toList();
    }
}
