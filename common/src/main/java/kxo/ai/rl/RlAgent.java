package kxo.ai.rl;

import java.util.List;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.SearchRequest;
import kxo.base.Failure;
import kxo.base.Rng;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;

/** Plays the move whose position the model values most. It doesn't search, so it proves nothing. */
public record RlAgent(Model model) implements Agent {
    @Override
    public Answer choose(Position position, long seed) {
        Rules rules = model.rules();
        if (!rules.equals(SearchRequest.unfinished(position).rules())) {
            throw new Failure("the model is for " + rules + ", not " + position.rules());
        }
        PositionKeys positionKeys = new PositionKeys(rules);
        int[] views = new int[PositionKeys.COUNT];
        position.cellsOf(position.turn().other()).forEach(cell -> positionKeys.mark(views, rules.index(cell)));
        PositionKeys.swapSides(views);
        position.cellsOf(position.turn()).forEach(cell -> positionKeys.mark(views, rules.index(cell)));

        int[] moves = position.legalMoves().stream().mapToInt(rules::index).toArray();
        new Rng(seed).shuffle(moves, moves.length);
        int best = moves[0];
        float top = -2;
        for (int move : moves) {
            boolean wins = position.play(rules.cell(move)).outcome().winner().isPresent();
            float value = wins ? Math.nextUp(1f) : model.value(positionKeys.keyAfter(views, move));
            if (value > top) {
                top = value;
                best = move;
            }
        }
        return Answer.searched(List.of(rules.cell(best)), Value.UNKNOWN, (1 + Math.min(top, 1)) / 2.0, moves.length);
    }
}
