package kxo.daemon.scheduler;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kxo.ai.AgentFactory;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Tally;
import kxo.play.ScheduledExecutor;
import kxo.protocol.AgentStats;
import kxo.protocol.Command;
import kxo.protocol.Event;

/**
 * What has happened on all boards: counters, each agent's score and load, the learners' progress, and the latest
 * finished games.
 */
public final class Statistics {
    private static final class Entry {
        final List<LoadAverage> loads;
        Tally tally = Tally.NONE;

        Entry(long now) {
            loads = LoadAverage.overMinutes(now);
        }
    }

    private record Learner(AgentFactory agent, String twin, LearningCurve curve) {}

    private final ScheduledExecutor executor;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Deque<Event.Result> history = new ArrayDeque<>();
    private List<Learner> learners = List.of();
    private long moves;
    private long finished;
    private long forfeits;
    private long calledOff;

    Statistics(ScheduledExecutor executor) {
        this.executor = executor;
    }

    /** Keeps an entry for each of these players, and drops all other entries. */
    public void keepOnly(List<String> players) {
        entries.keySet().retainAll(Set.copyOf(players));
        players.forEach(this::entry);
    }

    private Entry entry(String agent) {
        return entries.computeIfAbsent(agent, name -> new Entry(executor.nanoTime()));
    }

    void countSearch(String agent, Duration time) {
        for (LoadAverage load : entry(agent).loads) {
            load.add(time, executor.nanoTime());
        }
    }

    /** Starts a new curve for each agent of this setup that learns. */
    void followLearners(Setup setup) {
        learners = setup.agents().stream()
                .filter(agent ->
                        agent.positionsKnown().isPresent() && !setup.twins().containsValue(agent))
                .map(agent -> new Learner(agent, setup.twinOf(agent).name(), new LearningCurve()))
                .toList();
    }

    List<Event.Learning> learning() {
        return learners.stream()
                .map(learner -> new Event.Learning(
                        learner.agent().name(),
                        learner.agent().positionsKnown().orElse(0),
                        learner.curve().games(),
                        learner.curve().scores()))
                .toList();
    }

    void countCallOff() {
        calledOff++;
    }

    public long calledOff() {
        return calledOff;
    }

    void countMove() {
        moves++;
    }

    void countResult(Event.Result result) {
        GameRecord game = result.record();
        finished++;
        forfeits += game.ending().isForfeit() ? 1 : 0;
        for (Mark side : Mark.values()) {
            Entry entry = entry(game.players().of(side));
            entry.tally = entry.tally.plus(game.result(), side);
            for (Learner learner : learners) {
                // A game against itself says nothing of its strength.
                if (learner.agent().name().equals(game.players().of(side))
                        && !learner.twin().equals(game.players().of(side.other()))) {
                    learner.curve().add(game.result(), side);
                }
            }
        }
        if (history.size() == Command.MAX_HISTORY) {
            history.removeFirst();
        }
        history.addLast(result);
    }

    /** The last finished games, oldest first. */
    List<Event.Result> history(int count) {
        return history.stream().skip(Math.max(0, history.size() - count)).toList();
    }

    public List<AgentStats> agents() {
        List<AgentStats> agents = new ArrayList<>();
        entries.forEach((name, entry) -> agents.add(new AgentStats(
                name,
                entry.tally.wins(),
                entry.tally.draws(),
                entry.tally.losses(),
                entry.loads.stream()
                        .map(load -> load.share(executor.nanoTime()))
                        .toList())));
        return agents;
    }

    public long moves() {
        return moves;
    }

    public long finished() {
        return finished;
    }

    public long forfeits() {
        return forfeits;
    }
}
