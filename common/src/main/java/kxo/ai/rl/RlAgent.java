package kxo.ai.rl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.SearchRequest;
import kxo.base.Failure;
import kxo.base.Rng;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;

/** The agent {@code rl}, which does not search. It plays the move with the highest value among its {@link #choices}. */
public record RlAgent(Model model) implements Agent {
    @Override
    public Answer choose(Position position, long seed) {
        Rules rules = model.rules();
        if (!rules.equals(SearchRequest.requireUnfinished(position).rules())) {
            throw new Failure("the model is for " + rules + ", not " + position.rules());
        }
        PositionKeys positionKeys = new PositionKeys(rules);
        int[] bitboards = new int[PositionKeys.COUNT];
        position.cellsOf(position.turn().other()).forEach(cell -> positionKeys.mark(bitboards, rules.index(cell)));
        PositionKeys.swapSides(bitboards);
        position.cellsOf(position.turn()).forEach(cell -> positionKeys.mark(bitboards, rules.index(cell)));

        int[] moves = choices(position).stream().mapToInt(rules::index).toArray();
        new Rng(seed).shuffle(moves, moves.length);
        List<Candidate> candidates = new ArrayList<>();
        for (int move : moves) {
            boolean wins = position.play(rules.cell(move)).outcome().winner().isPresent();
            double value = wins ? 1 : model.value(positionKeys.keyAfter(bitboards, move));
            candidates.add(Candidate.estimated(rules.cell(move), (1 + Math.min(value, 1)) / 2));
        }
        candidates.sort(
                Comparator.comparingDouble(candidate -> -candidate.estimate().orElseThrow()));
        Candidate best = candidates.get(0);
        return Answer.searched(
                        List.of(best.move()), Value.UNKNOWN, best.estimate().orElseThrow(), moves.length)
                .weighing(candidates);
    }

    /** Returns the winning moves, or else the blocking moves, or else all legal moves. */
    static List<Cell> choices(Position position) {
        // Blocking is a fixed rule, because the learned values are not enough. In a lost position the block has a
        // negative value, so the agent would prefer an untried move, whose value is still 0.
        List<Cell> wins = position.winningMoves(position.turn());
        List<Cell> forced =
                wins.isEmpty() ? position.winningMoves(position.turn().other()) : wins;
        return forced.isEmpty() ? position.legalMoves() : forced;
    }
}
