package kxo.game;

import java.math.BigInteger;
import java.util.Collection;
import kxo.base.Text;

/** Builds a position from each side's cells instead of from a list of moves, and rejects impossible positions. */
final class Arrangement {
    private Arrangement() {}

    static Position position(Rules rules, Collection<Cell> noughts, Collection<Cell> crosses, Mark turn) {
        int lead = turn == Mark.O ? crosses.size() - noughts.size() : noughts.size() - crosses.size();
        if (Math.abs(lead) > 1) {
            throw impossible("O has " + Text.count(noughts.size(), "mark") + " and X has " + crosses.size()
                    + ", but turns alternate");
        }
        if (lead < 0) {
            throw impossible(turn + " has more marks, so it can't be " + turn + "'s turn");
        }
        return arranged(rules, noughts, crosses, turn);
    }

    static Position arranged(Rules rules, Collection<Cell> noughts, Collection<Cell> crosses, Mark turn) {
        BigInteger o = bits(rules, noughts);
        BigInteger x = bits(rules, crosses);
        if (o.or(x).bitCount() != noughts.size() + crosses.size()) {
            throw impossible("a cell is marked twice");
        }
        BigInteger waiting = turn == Mark.O ? x : o;
        BigInteger moving = turn == Mark.O ? o : x;
        if (hasLine(rules, moving)) {
            String late = turn + " has already won, so " + turn.other() + " can't have moved last";
            throw impossible(hasLine(rules, waiting) ? "both sides have a line" : late);
        }
        if (hasLine(rules, waiting) && !wonByOneMove(rules, waiting)) {
            throw impossible(turn.other() + " had already won before its last move");
        }
        return new Position(rules, o, x, turn);
    }

    static boolean hasLine(Rules rules, Collection<Cell> marks) {
        return hasLine(rules, bits(rules, marks));
    }

    private static boolean hasLine(Rules rules, BigInteger marks) {
        return Bitboards.winningMarks(rules, marks).signum() != 0;
    }

    private static boolean wonByOneMove(Rules rules, BigInteger marks) {
        return Bitboards.cells(rules, Bitboards.winningMarks(rules, marks)).stream()
                .anyMatch(last -> !hasLine(rules, marks.clearBit(Bitboards.bit(rules, last))));
    }

    private static BigInteger bits(Rules rules, Collection<Cell> cells) {
        BigInteger bits = BigInteger.ZERO;
        for (Cell cell : cells) {
            if (!rules.contains(cell)) {
                throw new IllegalArgumentException(Position.offBoard(rules, cell));
            }
            bits = bits.setBit(Bitboards.bit(rules, cell));
        }
        return bits;
    }

    private static IllegalArgumentException impossible(String cause) {
        return new IllegalArgumentException("impossible position: " + cause);
    }
}
