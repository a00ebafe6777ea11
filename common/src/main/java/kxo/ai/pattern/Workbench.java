package kxo.ai.pattern;

import kxo.game.Position;
import org.jspecify.annotations.Nullable;

/** A thread's pattern board with its helpers. Building them costs more than a small search, so they are kept. */
public record Workbench(PatternBoard board, Moves moves, ThreatSearch threats) {
    private static final ThreadLocal<@Nullable Workbench> OF_THREAD = new ThreadLocal<>();

    /** This thread's workbench, set to {@code position} with no trace of earlier searches. */
    public static Workbench at(Position position) {
        Workbench bench = OF_THREAD.get();
        if (bench == null || !bench.board.rules().equals(position.rules())) {
            PatternBoard board = new PatternBoard(position.rules());
            Moves moves = new Moves(board);
            bench = new Workbench(board, moves, new ThreatSearch(board, moves));
            OF_THREAD.set(bench);
        }
        bench.board.load(position);
        bench.threats.reset();
        return bench;
    }
}
