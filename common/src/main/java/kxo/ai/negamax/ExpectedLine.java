package kxo.ai.negamax;

import java.util.ArrayList;
import java.util.List;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.Tactics;
import kxo.ai.pattern.Threat;
import kxo.ai.pattern.ThreatSearch;
import kxo.ai.pattern.Workbench;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.Value;

/** Reads the play that a finished search expects out of its table, and out of the threats where the table ends. */
final class ExpectedLine {
    private static final int THREAT_EFFORT = 500;

    private ExpectedLine() {}

    static List<Cell> from(Position position, Workbench bench, Table table, int firstMove, Value value) {
        PatternBoard board = bench.board();
        List<Cell> line = new ArrayList<>();
        int[] scratch = new int[position.rules().cells() + 1];
        for (int move = firstMove; move != PatternBoard.NO_CELL; ) {
            line.add(position.rules().cell(move));
            if (board.threat(board.side(), move) == Threat.FIVE) {
                break;
            }
            board.play(move);
            move = next(bench, table, value == (board.side() == 0 ? Value.WIN : Value.LOSS), scratch);
        }
        return line;
    }

    private static int next(Workbench bench, Table table, boolean winning, int[] scratch) {
        PatternBoard board = bench.board();
        int me = board.side();
        int theirs = board.strongestFour(me ^ 1);
        int verdict = Tactics.verdict(board, board.strongestFour(me), theirs);
        if (verdict != Tactics.OPEN) {
            return Tactics.move(board, verdict);
        }
        if (theirs == Threat.FIVE) {
            return Tactics.block(board);
        }
        long entry = table.probe(board.key());
        boolean stored = entry != Table.MISS && Table.move(entry) != PatternBoard.NO_CELL;
        if (stored && (!winning || Score.isWin(Table.score(entry, 0)))) {
            return Table.move(entry);
        }
        for (int plies = 5; winning && plies < ThreatSearch.MAX_PLIES / 2; plies += 2) {
            if (bench.threats().byThrees(plies, THREAT_EFFORT) != ThreatSearch.NO_WIN) {
                return bench.threats().firstMove();
            }
        }
        if (theirs != Threat.DOUBLE_FOUR || winning) {
            return PatternBoard.NO_CELL;
        }
        return bench.moves().defences(scratch, 0) > 0 ? scratch[0] : board.find(me ^ 1, theirs, PatternBoard.NO_CELL);
    }
}
