package kxo.daemon.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Tally;
import kxo.play.Owner;
import kxo.protocol.AgentStats;
import kxo.protocol.Command;
import kxo.protocol.Event;

/** What has happened on all boards: counters, each agent's score and load, and the latest finished games. */
public final class Statistics {
    private static final class Entry {
        final LoadAverage load;
        Tally tally = Tally.NONE;

        Entry(long now) {
            load = new LoadAverage(now);
        }
    }

    private final Owner owner;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Deque<Event.Result> history = new ArrayDeque<>();
    private long moves;
    private long finished;
    private long forfeits;
    private long calledOff;

    Statistics(Owner owner) {
        this.owner = owner;
    }

    /** Keeps an entry for each of these players, and drops all other entries. */
    public void keepOnly(List<String> players) {
        entries.keySet().retainAll(Set.copyOf(players));
        players.forEach(this::entry);
    }

    private Entry entry(String agent) {
        return entries.computeIfAbsent(agent, name -> new Entry(owner.nanoTime()));
    }

    void searchesChanged(String agent, int change) {
        entry(agent).load.change(owner.nanoTime(), change);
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
                entry.load.averages(owner.nanoTime()))));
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
