package kxo.ai.negamax;

import java.util.ArrayList;
import java.util.List;
import kxo.ai.memory.TranspositionTable;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Tactics;
import kxo.ai.pattern.Threat;
import kxo.ai.pattern.ThreatSearch;
import kxo.game.Cell;
import kxo.game.Value;

/** Builds the principal variation from the transposition table's best moves, or from forced moves and threats. */
final class PrincipalVariation {
    private static final int VCT_NODES = 500;

    private PrincipalVariation() {}

    static List<Cell> from(PatternContext patterns, TranspositionTable table, int firstMove, Value value) {
        PatternBoard board = patterns.board();
        List<Cell> line = new ArrayList<>();
        int[] scratch = new int[board.rules().cells() + 1];
        for (int move = firstMove; move != PatternBoard.NO_CELL; ) {
            line.add(board.rules().cell(move));
            if (board.threat(board.side(), move) == Threat.FIVE) {
                break;
            }
            board.play(move);
            move = next(patterns, table, value == (board.side() == 0 ? Value.WIN : Value.LOSS), scratch);
        }
        return line;
    }

    private static int next(PatternContext patterns, TranspositionTable table, boolean winning, int[] scratch) {
        PatternBoard board = patterns.board();
        int me = board.side();
        int theirThreat = board.strongestFour(me ^ 1);
        int forcedResult = Tactics.forcedResult(board, board.strongestFour(me), theirThreat);
        if (forcedResult != Tactics.UNDECIDED) {
            return Tactics.move(board, forcedResult);
        }
        if (theirThreat == Threat.FIVE) {
            return Tactics.block(board);
        }
        long entry = table.probe(board.key());
        boolean stored = entry != TranspositionTable.MISS && TranspositionTable.move(entry) != PatternBoard.NO_CELL;
        if (stored && (!winning || SearchScore.isWin(TranspositionTable.score(entry)))) {
            return TranspositionTable.move(entry);
        }
        for (int plies = ThreatSearch.MIN_PLIES; winning && plies < ThreatSearch.MAX_PLIES / 2; plies += 2) {
            if (patterns.threats().vct(plies, VCT_NODES) != ThreatSearch.NO_WIN) {
                return patterns.threats().firstMove();
            }
        }
        if (theirThreat != Threat.DOUBLE_FOUR || winning) {
            return PatternBoard.NO_CELL;
        }
        return patterns.moves().defences(scratch, 0) > 0
                ? scratch[0]
                : board.find(me ^ 1, theirThreat, PatternBoard.NO_CELL);
    }
}
