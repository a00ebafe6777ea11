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
 * Parses one line of {@link SelfPlay}'s output. Each word is a move. After the opening, a word also has the search's
 * estimate and the search's chosen move, separated by colons.
 */
final class TrainingGame {
    /** How much of a position's target comes from later in the game, as in TD(lambda). */
    private static final double LAMBDA = 0.75;

    private static final int VCF_NODES = 40;

    /** Receives each position of a game that is useful for training. */
    interface PositionConsumer {
        /**
         * Called with the pattern board set to a position of the game {@code moves}.
         *
         * @param target the expected score of the side to move, or NaN if a VCF search already finds a win
         * @param candidates the moves that a search would generate, or an empty array if there is no choice to learn
         */
        void accept(PatternContext patterns, int[] moves, double target, int[] candidates, int choice);
    }

    private TrainingGame() {}

    static List<String> read(List<String> files) throws IOException {
        List<String> games = new ArrayList<>();
        for (String file : files) {
            List<String> lines = Files.readAllLines(Path.of(file));
            // Skip the last line, which SelfPlay may still be writing.
            games.addAll(lines.subList(0, Math.max(0, lines.size() - 1)));
        }
        return games;
    }

    static void replay(String line, SearchContext context, PositionConsumer consumer) {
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
            boolean open = Tactics.forcedResult(board, board.strongestFour(board.side()), theirs) == Tactics.UNDECIDED;
            if (open && theirs != Threat.FIVE && !Double.isNaN(targets[ply])) {
                boolean won = patterns.threats().vcf(ThreatSearch.MAX_PLIES, VCF_NODES) != ThreatSearch.NO_WIN;
                int count = theirs == Threat.DOUBLE_FOUR
                        ? patterns.moves().defences(list, 0)
                        : patterns.moves().near(list, 0);
                int choice = index(words.get(ply)[2]);
                boolean chosen =
                        targets[ply] > 0 && Arrays.stream(list, 0, count).anyMatch(cell -> cell == choice);
                consumer.accept(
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

    /**
     * Returns each position's target score. Estimates after a random move are not used for the positions before that
     * move.
     */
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
