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
import kxo.base.Lists;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Tally;
import kxo.play.ScheduledExecutor;
import kxo.protocol.AgentStats;
import kxo.protocol.Command;
import kxo.protocol.Event;

/** Keeps the totals of all boards, each player's score and load, and the latest games. Used only on the tick thread. */
public final class Statistics {
    private final class Entry {
        final List<LoadAverage> loads = LoadAverage.overMinutes(executor.nanoTime());
        Tally tally = Tally.NONE;
    }

    private record Learner(AgentFactory agent, String copyName, LearningCurve curve) {
        Event.Learning progress() {
            return new Event.Learning(agent.name(), agent.positionsKnown().orElse(0), curve.games(), curve.scores());
        }
    }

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

    public void keepOnly(List<String> players) {
        entries.keySet().retainAll(Set.copyOf(players));
        players.forEach(this::entry);
    }

    private Entry entry(String agent) {
        return entries.computeIfAbsent(agent, name -> new Entry());
    }

    void countSearch(String agent, Duration time) {
        for (LoadAverage load : entry(agent).loads) {
            load.add(time, executor.nanoTime());
        }
    }

    void trackLearners(Setup setup) {
        learners = setup.agents().stream()
                .filter(agent -> agent.positionsKnown().isPresent())
                .filter(agent -> !setup.copies().containsValue(agent))
                .map(agent -> new Learner(agent, setup.copyOf(agent).name(), new LearningCurve()))
                .toList();
    }

    List<Event.Learning> learning() {
        return learners.stream().map(Learner::progress).toList();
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
                // The learning curve skips games against a copy of the same agent, as they don't show its strength.
                if (learner.agent().name().equals(game.players().of(side))
                        && !learner.copyName().equals(game.players().of(side.other()))) {
                    learner.curve().add(game.result(), side);
                }
            }
        }
        if (history.size() == Command.MAX_HISTORY) {
            history.removeFirst();
        }
        history.addLast(result);
    }

    /** Returns the last finished games, oldest first. */
    List<Event.Result> history(int count) {
        return history.stream().skip(Math.max(0, history.size() - count)).toList();
    }

    public List<AgentStats> agents() {
        List<AgentStats> agents = new ArrayList<>();
        entries.forEach((name, entry) -> {
            List<Double> loads = Lists.mapped(entry.loads, load -> load.share(executor.nanoTime()));
            agents.add(new AgentStats(name, entry.tally.wins(), entry.tally.draws(), entry.tally.losses(), loads));
        });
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
