package kxo.user.tools.match;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.ai.AgentFactory;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.protocol.Standings;
import kxo.rating.Crosstable;
import kxo.rating.PlayerId;
import kxo.rating.Repeats;

/** Accumulates the results of a match: the standings, the SPRT's verdict, and warnings about unreliable results. */
public final class MatchResults {
    /**
     * An agent gets a warning if its mean move time exceeds {@code time * MEAN_FACTOR + MEAN_SLACK_MILLIS}, where
     * {@code time} is the agent's {@code time=} option. The LONGEST constants do the same for its slowest move.
     */
    private static final double MEAN_FACTOR = 1.2;

    private static final double MEAN_SLACK_MILLIS = 5;
    private static final double LONGEST_FACTOR = 2;
    private static final double LONGEST_SLACK_MILLIS = 200;

    private final List<AgentFactory> players;
    private final Crosstable crosstable;
    private final Map<PlayerId, DoubleSummaryStatistics> times = new HashMap<>();
    private final Repeats repeatedPairs = new Repeats();
    public final Sprt sprt;
    private final PairedScores scores = new PairedScores();
    private final List<Standings.Withdrawal> withdrawn = new ArrayList<>();
    final Forfeits forfeits = new Forfeits();
    private long distinctPairs;

    public MatchResults(Rules rules, List<AgentFactory> players, double marginElo) {
        this.players = new ArrayList<>(players);
        crosstable = new Crosstable(
                rules,
                players.stream().map(player -> PlayerId.agent(player.name())).toList());
        sprt = new Sprt(marginElo);
    }

    public void add(RoundRobin.Pair pair) {
        for (GameRecord game : pair.games()) {
            crosstable.add(game);
            forfeits.add(game);
            for (int ply = 0; ply < game.moves().size(); ply++) {
                game.note(ply).ms().ifPresent(timesOf(game.players().of(game.mover(ply))));
            }
        }
        // Collect the two-player statistics in every match, because withdrawals may leave only two players.
        Players names = pair.first().players();
        List<String> order = Lists.mapped(players, AgentFactory::name);
        double score = pair.scoreOf(order.indexOf(names.o()) < order.indexOf(names.x()) ? names.o() : names.x());
        scores.add(score);
        if (repeatedPairs.isNew(pair.first(), pair.second())) {
            distinctPairs++;
            sprt.add(score);
        }
    }

    /** Records that a player has left the match. The games that the player has finished still count. */
    void withdraw(Standings.Withdrawal withdrawal) {
        withdrawn.add(withdrawal);
    }

    /** Removes the withdrawn players who have no games, so that they have no effect on the other players' results. */
    void removeWithdrawnWithoutGames() {
        for (Standings.Withdrawal withdrawal : withdrawn) {
            PlayerId id = PlayerId.agent(withdrawal.agent());
            if (crosstable.total(id).games() == 0
                    && players.removeIf(player -> player.name().equals(id.name()))) {
                crosstable.drop(id);
            }
        }
    }

    List<AgentFactory> players() {
        return List.copyOf(players);
    }

    /** Returns whether a player has played fewer than {@code gamesEach} games against any active opponent. */
    boolean isUnfinished(String player, long gamesEach) {
        List<String> opponents = new ArrayList<>(Lists.mapped(players, AgentFactory::name));
        opponents.removeAll(Lists.plus(Lists.mapped(withdrawn, Standings.Withdrawal::agent), player));
        PlayerId id = PlayerId.agent(player);
        return opponents.stream()
                .anyMatch(other -> crosstable.against(id, PlayerId.agent(other)).games() < gamesEach);
    }

    List<Standings.Withdrawal> withdrawn() {
        return List.copyOf(withdrawn);
    }

    private DoubleSummaryStatistics timesOf(String player) {
        return times.computeIfAbsent(PlayerId.agent(player), name -> new DoubleSummaryStatistics());
    }

    public Crosstable crosstable() {
        return crosstable;
    }

    Standings standings() {
        return crosstable.standings(times, difference());
    }

    /** Returns the first agent's lead in Elo. Empty unless there are exactly two agents and each has made a move. */
    public Optional<Standings.Difference> difference() {
        return players.size() == 2 && allHaveMoved() ? Optional.of(scores.difference(distinctPairs)) : Optional.empty();
    }

    private boolean allHaveMoved() {
        return players.stream().allMatch(player -> crosstable.hasMoved(PlayerId.agent(player.name())));
    }

    public Sprt.Verdict verdict() {
        return allHaveMoved() ? sprt.verdict() : Sprt.Verdict.UNDECIDED;
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        Crosstable.Games all = crosstable.all();
        if (all.count() > 0 && 2 * all.distinct() <= all.count()) {
            warnings.add("only " + all.distinct() + " of the " + all.count()
                    + " games are different, and repeats are no evidence; vary the openings, as with --opening 4");
        }
        for (AgentFactory player : players) {
            DoubleSummaryStatistics time = timesOf(player.name());
            double allowed = MatchPlayer.ownTime(player).toNanos() / 1e6;
            PlayerId id = PlayerId.agent(player.name());
            if (crosstable.total(id).games() > 0 && !crosstable.hasMoved(id)) {
                warnings.add(
                        player.name() + " never made a move, so it has no rating, and its games count towards none");
            } else if (allowed > 0
                    && (time.getAverage() > MEAN_FACTOR * allowed + MEAN_SLACK_MILLIS
                            || time.getMax() > LONGEST_FACTOR * allowed + LONGEST_SLACK_MILLIS)) {
                warnings.add(player.name() + " took longer than its time of " + Text.decimal(allowed, 0)
                        + " ms a move: " + Text.decimal(time.getAverage(), 0) + " ms on average, and up to "
                        + Text.decimal(time.getMax(), 0));
            }
        }
        return warnings;
    }
}
