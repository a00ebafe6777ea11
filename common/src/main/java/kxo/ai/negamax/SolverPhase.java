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

/**
 * The phase of a {@link Negamax} search in which the {@link Solver} runs. Its nodes count against the same budget, and
 * what it proves is merged into alpha-beta's answer.
 */
final class SolverPhase {
    private static final long NODES_PER_REPORT = 1 << 15;

    private final SearchRequest request;
    private final Budget budget;
    private final double until;
    private Solver.Knowledge known = new Solver.Knowledge(Value.UNKNOWN, false, false, Optional.empty());
    private long charged;
    private long reported;

    /** {@code until} is the share of the budget at which it stops. */
    SolverPhase(SearchRequest request, Budget budget, double until) {
        this.request = request;
        this.budget = budget;
        this.until = until;
    }

    /** Runs the solver, unless alpha-beta's answer so far is a proof, or the solver's share of the budget is gone. */
    void run(Solver solver, Answer soFar) throws InterruptedException {
        if (soFar.value() != Value.UNKNOWN || budget.used(soFar.nodes()) >= until) {
            return;
        }
        known = solver.solve(soFar.move(), (nodes, partial) -> {
            long all = charge(nodes);
            if (nodes >= reported + NODES_PER_REPORT) {
                reported = nodes;
                known = partial;
                request.report(improve(soFar));
            }
            return budget.used(all) < until;
        });
        charge(solver.nodes());
    }

    private long charge(long nodes) {
        long fresh = nodes - charged;
        charged = nodes;
        return budget.spend(fresh);
    }

    Value value() {
        return known.value();
    }

    private boolean hasProof() {
        return known.value() != Value.UNKNOWN;
    }

    /** Alpha-beta's answer, with the solver's value and move put in, unless alpha-beta has a proof of its own. */
    Answer improve(Answer searched) {
        if (charged == 0 || searched.value() != Value.UNKNOWN) {
            return searched;
        }
        Cell move = known.move().orElse(searched.move());
        double estimate = Math.max(
                known.cannotLose() ? 0.5 : 0,
                Math.min(known.cannotWin() ? 0.5 : 1, searched.estimate().orElseThrow()));
        boolean lineHolds = move.equals(searched.move()) && !hasProof();
        Answer answer =
                Answer.searched(lineHolds ? searched.line() : List.of(move), known.value(), estimate, budget.spend(0));
        // Alpha-beta's estimates may contradict the solver's proof, but its proven losses still hold.
        List<Candidate> weighed = searched.candidates().stream()
                .filter(candidate -> lineHolds || candidate.isLost())
                .toList();
        return new Answer(
                        move,
                        answer.value(),
                        answer.estimate(),
                        answer.nodes(),
                        answer.line(),
                        halfProof(),
                        hasProof() ? 0 : searched.depth(),
                        0)
                .weighing(weighed);
    }

    /** A note such as "O cannot lose". It is left out in a game, where it would tell the opponent too much. */
    private String halfProof() {
        if (hasProof() || request.purpose() == SearchRequest.Purpose.MOVE) {
            return "";
        }
        Mark mover = request.position().turn();
        return known.cannotLose() ? mover + " cannot lose" : known.cannotWin() ? mover.other() + " cannot lose" : "";
    }
}
