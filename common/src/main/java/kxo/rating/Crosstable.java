package kxo.rating;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import kxo.base.AccountQuota;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.game.Tally;
import kxo.protocol.Standings;

/** The results of the games under one set of rules, for each pair of players and each order of play. */
public final class Crosstable {
    /**
     * The time to fit ratings grows with the cube of this limit. Past it, the account with the most entrants loses the
     * entrant that played least recently.
     */
    public static final int MAX_PLAYERS = 1500;

    /** Games as their starter counts them, with how many were not repeats, and how many each side lost by a forfeit. */
    public record Games(Tally results, long distinct, long starterForfeits, long opponentForfeits) {
        private static final Games NONE = new Games(Tally.NONE, 0, 0, 0);

        private Games plus(Games other) {
            return new Games(
                    results.plus(other.results),
                    distinct + other.distinct,
                    starterForfeits + other.starterForfeits,
                    opponentForfeits + other.opponentForfeits);
        }

        public long count() {
            return results.games();
        }
    }

    private static final class Row {
        /** Every opponent has an entry, which is empty if that opponent started all their games. */
        final Map<PlayerId, Games> started = new LinkedHashMap<>();

        long latestGame;
        boolean moved;

        /** The fingerprint in the entrant's latest game of a match, or empty. */
        String program = "";

        /** The games against the entrant's own copy that are taken for self-play. See {@link #add}. */
        Games selfPlay = Games.NONE;

        boolean copyIsOpponent;
    }

    private final Rules rules;
    private final Map<PlayerId, Row> rows = new LinkedHashMap<>();
    private final AccountQuota<PlayerId> places = new AccountQuota<>();

    // Repeats remembers a limited number of games. The daemon's own games would soon fill it, so guests have their own.
    private final Repeats agentRepeats = new Repeats();
    private final Repeats guestRepeats = new Repeats();

    private Map<Ratings.Evidence, Ratings> lastFits = Map.of();
    private long added;
    private long leftOut;
    private long selfPlay;
    private final Map<String, Long> outdated = new TreeMap<>();

    /** The players in {@code entered} are listed even if they play no game. */
    public Crosstable(Rules rules, List<PlayerId> entered) {
        this.rules = rules;
        entered.forEach(this::row);
    }

    private Row row(PlayerId entrant) {
        return rows.computeIfAbsent(entrant, unused -> {
            places.add(entrant, entrant.account());
            return new Row();
        });
    }

    /**
     * Counts a finished game. A game of self-play is counted apart, and is not rated.
     *
     * <p>An agent that plays itself is recorded as NAME on O and NAME#2 on X. A record doesn't say whether the two were
     * drawn for one game, or entered as two players. But O starts every game whose agents are drawn, so NAME#2 is a
     * player of its own only in a match, or once it has started a game against NAME.
     */
    public void add(GameRecord game) {
        PlayerId starter = PlayerId.of(game, game.first());
        PlayerId opponent = PlayerId.of(game, game.first().other());
        boolean inMatch = game.match().isPresent();
        added++;
        if (starter.equals(opponent)) {
            // Older records give both sides of self-play the same name.
            selfPlay++;
        } else if (!inMatch && opponent.isCopyOf(starter) && !row(starter).copyIsOpponent) {
            Row row = notePlayed(row(starter), game, 0);
            row.selfPlay = row.selfPlay.plus(summary(game));
            selfPlay++;
        } else {
            addRated(game, starter, opponent);
            if (!inMatch && starter.isCopyOf(opponent)) {
                rateSelfPlay(opponent, starter);
            }
        }
        while (rows.size() > MAX_PLAYERS) {
            leftOut += drop(leastNeeded());
        }
    }

    private void addRated(GameRecord game, PlayerId starter, PlayerId opponent) {
        for (Mark side : Mark.values()) {
            game.match()
                    .ifPresent(match -> noteProgram(
                            PlayerId.of(game, side), match.programs().of(side)));
        }
        notePlayed(row(starter), game, 0).started.merge(opponent, summary(game), Games::plus);
        notePlayed(row(opponent), game, 1).started.putIfAbsent(starter, Games.NONE);
    }

    /** Called when an agent's copy proves to be a player of its own, so that their earlier games are rated too. */
    private void rateSelfPlay(PlayerId agent, PlayerId copy) {
        Row row = row(agent);
        row.started.merge(copy, row.selfPlay, Games::plus);
        selfPlay -= row.selfPlay.count();
        row.selfPlay = Games.NONE;
        row.copyIsOpponent = true;
    }

    /** How many games an agent played against itself. */
    long selfPlay() {
        return selfPlay;
    }

    /** The games of an entrant's earlier program say nothing of its present program, and are dropped. */
    private void noteProgram(PlayerId entrant, String program) {
        if (!row(entrant).program.isEmpty() && !row(entrant).program.equals(program)) {
            outdated.merge(entrant.name(), drop(entrant), Long::sum);
        }
        row(entrant).program = program;
    }

    /** For each player whose program has changed, the games that were dropped for that reason. */
    Map<String, Long> outdated() {
        return outdated;
    }

    /** {@code order} is 0 for the player who started, and 1 for the other. */
    private Row notePlayed(Row row, GameRecord game, int order) {
        int firstChosenPly = game.opening() + (game.opening() + order) % 2;
        row.moved |= firstChosenPly < game.moves().size();
        row.latestGame = added;
        return row;
    }

    private Games summary(GameRecord game) {
        Tally result = Tally.NONE.plus(game.result(), game.first());
        boolean isNew = (game.accounts().isEmpty() ? agentRepeats : guestRepeats).isNew(game);
        boolean forfeit = game.ending().isForfeit();
        return new Games(result, isNew ? 1 : 0, forfeit ? result.losses() : 0, forfeit ? result.wins() : 0);
    }

    private PlayerId leastNeeded() {
        return Collections.min(
                places.ofLargestAccounts(), Comparator.comparingLong(entrant -> row(entrant).latestGame));
    }

    /** Takes an entrant out of the table, with all its games, and returns their number. */
    private long drop(PlayerId entrant) {
        long games = total(entrant).games();
        opponents(entrant).forEach(opponent -> row(opponent).started.remove(entrant));
        rows.remove(entrant);
        places.remove(entrant);
        return games;
    }

    /** The games that were dropped because of {@link #MAX_PLAYERS}. */
    long leftOut() {
        return leftOut;
    }

    Rules rules() {
        return rules;
    }

    List<PlayerId> entrants() {
        return List.copyOf(rows.keySet());
    }

    Set<PlayerId> opponents(PlayerId entrant) {
        return rows.containsKey(entrant) ? row(entrant).started.keySet() : Set.of();
    }

    public boolean hasMoved(PlayerId entrant) {
        return rows.containsKey(entrant) && row(entrant).moved;
    }

    public Games all() {
        return rows.values().stream()
                .flatMap(row -> row.started.values().stream())
                .reduce(Games.NONE, Games::plus);
    }

    Games startedBy(PlayerId first, PlayerId second) {
        return rows.containsKey(first) ? row(first).started.getOrDefault(second, Games.NONE) : Games.NONE;
    }

    public Tally against(PlayerId entrant, PlayerId opponent) {
        Tally asFirst = startedBy(entrant, opponent).results();
        Tally asSecond = startedBy(opponent, entrant).results().forOpponent();
        return asFirst.plus(asSecond);
    }

    public Tally total(PlayerId entrant) {
        return opponents(entrant).stream()
                .map(opponent -> against(entrant, opponent))
                .reduce(Tally.NONE, Tally::plus);
    }

    /**
     * Rates the entrants. A group whose evidence is the same as at the last call is not fitted again.
     *
     * @param times the milliseconds that each entrant's moves took, where known
     * @param lead in a match of two, how far the first entrant is ahead, as measured in pairs of games
     */
    public Standings standings(Map<PlayerId, DoubleSummaryStatistics> times, Optional<Standings.Difference> lead) {
        Map<Ratings.Evidence, Ratings> fits = new HashMap<>();
        Function<Ratings.Evidence, Ratings> fit = evidence -> fits.computeIfAbsent(
                evidence, unused -> Objects.requireNonNullElseGet(lastFits.get(evidence), () -> Ratings.fit(evidence)));
        Standings standings = new Ranking(this, times, lead, fit).standings();
        lastFits = fits;
        return standings;
    }

    /** The fits behind the latest standings. */
    Collection<Ratings> lastFits() {
        return lastFits.values();
    }
}
