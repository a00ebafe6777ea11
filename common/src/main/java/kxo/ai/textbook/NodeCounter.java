package kxo.ai.textbook;

import kxo.ai.Budget;

/** Counts the positions that a search enters, and ends the search when its budget is used up. */
public final class NodeCounter {
    /** Unwinds the recursion when the budget is used up, so that the search needs no code for stopping. */
    static final class OutOfBudget extends RuntimeException {}

    private final Budget budget;
    private long count;

    public NodeCounter(Budget budget) {
        this.budget = budget;
    }

    void enter() throws InterruptedException {
        if (budget.used(count) >= 1) {
            throw new OutOfBudget();
        }
        count++;
    }

    long count() {
        return count;
    }
}
