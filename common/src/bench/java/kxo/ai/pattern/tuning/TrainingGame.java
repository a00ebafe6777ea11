package kxo.ai.pattern.tuning;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kxo.ai.SearchContext;
import kxo.ai.memory.SearchMemory;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Tactics;
import kxo.ai.pattern.Threat;
import kxo.ai.pattern.ThreatSearch;
import kxo.ai.pattern.Weights;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;

/**
 * A line of {@link SelfPlay}. Each word is a move; after the opening, the search's estimate and its own choice follow,
 * with colons between.
 */
final class TrainingGame {
    /** How much of a position's target comes from later in the game, as in TD(lambda). */
    private static final double LAMBDA = 0.75;

    private static final int VCF_NODES = 40;

    /** Hears of each position that there is something to learn from. */
    interface Student {
        /**
         * The board stands after some of the game's {@code moves}.
         *
         * @param target the score that the side to move should expect, or not a number if a VCF search sees that already
         * @param candidates the moves that a search would list, or none if there is no choice among them to learn
         */
        void study(PatternContext patterns, int[] moves, double target, int[] candidates, int choice);
    }

    private TrainingGame() {}

    static List<String> read(List<String> files) throws IOException {
        List<String> games = new ArrayList<>();
        for (String file : files) {
            List<String> lines = Files.readAllLines(Path.of(file));
            // The last may still be being written.
            games.addAll(lines.subList(0, Math.max(0, lines.size() - 1)));
        }
        return games;
    }

    static void replay(String line, SearchContext context, Student student) {
        List<String[]> words =
                Text.words(line).stream().map(word -> word.split(":", -1)).toList();
        int[] moves = words.stream().mapToInt(word -> index(word[0])).toArray();
        double[] targets = targets(words);
        PatternContext patterns =
                SearchMemory.of(context).patterns(Position.empty(SelfPlay.RULES, Mark.O), Weights.fitted());
        PatternBoard board = patterns.board();
        int[] list = new int[SelfPlay.RULES.cells() + 1];
        for (int ply = 0; ply < moves.length; board.play(moves[ply++])) {
            int theirs = board.strongestFour(board.side() ^ 1);
            boolean open = Tactics.verdict(board, board.strongestFour(board.side()), theirs) == Tactics.OPEN;
            if (open && theirs != Threat.FIVE && !Double.isNaN(targets[ply])) {
                boolean won = patterns.threats().vcf(ThreatSearch.MAX_PLIES, VCF_NODES) != ThreatSearch.NO_WIN;
                int count = theirs == Threat.DOUBLE_FOUR
                        ? patterns.moves().defences(list, 0)
                        : patterns.moves().near(list, 0);
                int choice = index(words.get(ply)[2]);
                boolean chosen =
                        targets[ply] > 0 && Arrays.stream(list, 0, count).anyMatch(cell -> cell == choice);
                student.study(
                        patterns,
                        moves,
                        won ? Double.NaN : targets[ply],
                        Arrays.copyOf(list, chosen ? count : 0),
                        choice);
            }
        }
    }

    private static int index(String cell) {
        return SelfPlay.RULES.index(Cell.parse(cell));
    }

    /** What follows a stray move says nothing of the position before it. */
    private static double[] targets(List<String[]> words) {
        double[] targets = new double[words.size()];
        double later = Double.NaN;
        for (int ply = words.size() - 1; ply >= 0; ply--) {
            String[] word = words.get(ply);
            double estimate = word.length == 1 ? Double.NaN : Double.parseDouble(word[1]);
            boolean alone = Double.isNaN(later) || word.length == 1 || !word[0].equals(word[2]);
            targets[ply] = alone ? estimate : (1 - LAMBDA) * estimate + LAMBDA * (1 - later);
            later = targets[ply];
        }
        return targets;
    }
}
