package kxo.ai.negamax;

import java.util.List;
import java.util.Optional;
import kxo.ai.Answer;
import kxo.ai.Budget;
import kxo.ai.SearchRequest;
import kxo.ai.solver.Solver;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Value;

/** Runs the {@link Solver} as one phase of a {@link Negamax} search, within that search's budget. */
final class SolverPhase {
    private static final long NODES_PER_REPORT = 1 << 15;

    private final SearchRequest request;
    private final Budget budget;
    private final double endFraction;
    private Solver.Result result = new Solver.Result(Value.UNKNOWN, false, false, Optional.empty());
    private long chargedNodes;
    private long reportedNodes;

    SolverPhase(SearchRequest request, Budget budget, double endFraction) {
        this.request = request;
        this.budget = budget;
        this.endFraction = endFraction;
    }

    /** Runs the solver, unless alpha-beta already has a proof or has used up the solver's part of the budget. */
    void run(Solver solver, Answer soFar) throws InterruptedException {
        if (soFar.value() != Value.UNKNOWN || budget.used(soFar.nodes()) >= endFraction) {
            return;
        }
        result = solver.solve(soFar.move(), (nodes, partial) -> {
            long all = charge(nodes);
            if (nodes >= reportedNodes + NODES_PER_REPORT) {
                reportedNodes = nodes;
                result = partial;
                request.progress().accept(mergeInto(soFar));
            }
            return budget.used(all) < endFraction;
        });
        charge(solver.nodes());
    }

    private long charge(long nodes) {
        long newNodes = nodes - chargedNodes;
        chargedNodes = nodes;
        return budget.spend(newNodes);
    }

    Value value() {
        return result.value();
    }

    private boolean hasProof() {
        return result.value() != Value.UNKNOWN;
    }

    /** Adds the solver's findings to alpha-beta's answer. An answer that is already proven is left unchanged. */
    Answer mergeInto(Answer searched) {
        if (chargedNodes == 0 || searched.value() != Value.UNKNOWN) {
            return searched;
        }
        Cell move = result.move().orElse(searched.move());
        double estimate = Math.max(
                result.cannotLose() ? 0.5 : 0,
                Math.min(result.cannotWin() ? 0.5 : 1, searched.estimate().orElseThrow()));
        boolean keepsLine = move.equals(searched.move()) && !hasProof();
        List<Cell> line = keepsLine ? searched.line() : List.of(move);
        // Alpha-beta's estimates are outdated if the solver has proven the result or has chosen a different move. In
        // that case, report only the candidates that are proven to lose.
        List<Candidate> candidates = searched.candidates().stream()
                .filter(candidate -> keepsLine || candidate.isLost())
                .toList();
        return Answer.searched(line, result.value(), estimate, budget.spend(0))
                .withNote(partialProofNote())
                .reaching(hasProof() ? 0 : searched.depth(), 0)
                .weighing(candidates);
    }

    /** Returns a note such as "O cannot lose" when the solver has ruled out only one result. */
    private String partialProofNote() {
        // Give no note during a game, because the opponent could read it.
        if (hasProof() || request.purpose() == SearchRequest.Purpose.MOVE) {
            return "";
        }
        Mark mover = request.position().turn();
        return result.cannotLose() ? mover + " cannot lose" : result.cannotWin() ? mover.other() + " cannot lose" : "";
    }
}
