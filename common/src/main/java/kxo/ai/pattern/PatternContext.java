package kxo.ai.pattern;

import kxo.game.Position;
import kxo.game.Rules;

/** A {@link PatternBoard}, with the move generator, the threat search and the evaluator that work on that board. */
public record PatternContext(PatternBoard board, MoveGenerator moves, ThreatSearch threats, Evaluator evaluator) {
    public static PatternContext of(Position position, Weights weights) {
        PatternBoard board = new PatternBoard(position.rules(), weights);
        MoveGenerator moves = new MoveGenerator(board);
        return new PatternContext(board, moves, new ThreatSearch(board, moves), new Evaluator(board, moves))
                .load(position);
    }

    public boolean suits(Rules rules, Weights weights) {
        return board.rules().equals(rules) && board.weights() == weights;
    }

    public PatternContext load(Position position) {
        board.load(position);
        threats.reset();
        evaluator.load(position);
        return this;
    }
}
