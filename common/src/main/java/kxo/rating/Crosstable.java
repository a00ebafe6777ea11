package kxo.rating;

import java.util.ArrayList;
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
import java.util.function.Function;
import java.util.stream.Stream;
import kxo.base.AccountQuota;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.game.Tally;
import kxo.protocol.Standings;

/** Accumulates the results of games under one set of rules, for each pair of players and each choice of starter. */
public final class Crosstable {
    /** The number of players is limited because fitting the ratings takes cubic time. */
    public static final int MAX_PLAYERS = 1500;

    /** Totals of games. A win means that the first player to move won. {@code distinct} leaves out repeated games. */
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
        /** For each opponent, the games in which this player moved first. An entry may hold zero games. */
        final Map<PlayerId, Games> started = new LinkedHashMap<>();

        long latestGame;
        boolean moved;

        /** The games that this player played against itself. These games are not rated. */
        Games selfPlay = Games.NONE;

        boolean copyIsOpponent;
    }

    final Rules rules;
    private final Map<PlayerId, Row> rows = new LinkedHashMap<>();
    private final AccountQuota<PlayerId> quota = new AccountQuota<>();

    // A Repeats remembers a limited number of games. Guests get their own, so that the agents' games can't fill it.
    private final Repeats agentRepeats = new Repeats();
    private final Repeats guestRepeats = new Repeats();

    /** A cache of the ratings that the last call of {@link #standings} computed, keyed by their input. */
    Map<Ratings.Evidence, Ratings> lastFits = Map.of();

    private long added;
    private long leftOut;
    private long selfPlay;

    /** The hashes of each player's program versions, oldest first. A player's key is its id with version 1. */
    private final Map<PlayerId, List<String>> programs = new HashMap<>();

    /** Creates a table. The players in {@code entered} appear in the standings even if they play no game. */
    public Crosstable(Rules rules, List<PlayerId> entered) {
        this.rules = rules;
        entered.forEach(this::row);
    }

    private Row row(PlayerId player) {
        return rows.computeIfAbsent(player, unused -> {
            quota.add(player, player.account());
            return new Row();
        });
    }

    /**
     * Adds a finished game. Self-play (an agent against itself) is counted separately, and is not rated.
     *
     * <p>The two sides of a self-play game are called NAME and NAME#2. They are rated as separate players only if the
     * game comes from the {@code match} command, or once NAME#2 has moved first against NAME.
     */
    public void add(GameRecord game) {
        PlayerId starter = identify(game, game.first());
        PlayerId opponent = identify(game, game.first().other());
        boolean inMatch = game.match().isPresent();
        added++;
        if (starter.equals(opponent)) {
            // Older record files call both sides of a self-play game NAME, without the suffix #2.
            selfPlay++;
        } else if (!inMatch && opponent.isCopyOf(starter) && !row(starter).copyIsOpponent) {
            Row row = recordActivity(row(starter), game, 0);
            row.selfPlay = row.selfPlay.plus(summary(game));
            selfPlay++;
        } else {
            recordActivity(row(starter), game, 0).started.merge(opponent, summary(game), Games::plus);
            recordActivity(row(opponent), game, 1).started.putIfAbsent(starter, Games.NONE);
            if (!inMatch && starter.isCopyOf(opponent)) {
                rateSelfPlay(opponent, starter);
            }
        }
        while (rows.size() > MAX_PLAYERS) {
            // Find the Unix accounts with the most players, and drop the least recently active of those players.
            List<PlayerId> candidates = quota.ofLargestAccounts();
            leftOut += drop(Collections.min(candidates, Comparator.comparingLong(player -> row(player).latestGame)));
        }
    }

    /** Makes an agent's {@code copy}, such as mcts#2, a separate player. Their earlier games are then rated too. */
    private void rateSelfPlay(PlayerId agent, PlayerId copy) {
        Row row = row(agent);
        row.started.merge(copy, row.selfPlay, Games::plus);
        selfPlay -= row.selfPlay.count();
        row.selfPlay = Games.NONE;
        row.copyIsOpponent = true;
    }

    long selfPlay() {
        return selfPlay;
    }

    private PlayerId identify(GameRecord game, Mark side) {
        // A bot counts as a new player whenever its code changes. Only games from the match command store a hash of the
        // code, so any other game is credited to the bot's newest version.
        PlayerId player = PlayerId.of(game, side);
        if (game.match().isEmpty()) {
            return player.withVersion(versions(player));
        }
        String program = game.match().get().programs().of(side);
        List<String> known = programs.computeIfAbsent(player, unused -> new ArrayList<>());
        if (!known.contains(program)) {
            known.add(program);
        }
        return player.withVersion(known.indexOf(program) + 1);
    }

    int versions(PlayerId player) {
        return Math.max(
                1, programs.getOrDefault(player.withVersion(1), List.of()).size());
    }

    /** Returns the name to show in the standings. A bot whose code has changed appears as NAME@1, NAME@2 and so on. */
    String rowName(PlayerId player) {
        return versions(player) == 1 ? player.name() : player.name() + "@" + player.version();
    }

    /** Notes that the row's player took part in the game. {@code order} is 0 if that player moved first, else 1. */
    private Row recordActivity(Row row, GameRecord game, int order) {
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

    /** Removes a player and all its games from the table, and returns the number of those games. */
    public long drop(PlayerId player) {
        long games = total(player).games();
        opponents(player).forEach(opponent -> row(opponent).started.remove(player));
        rows.remove(player);
        quota.remove(player);
        if (versions(player) == 1) {
            programs.remove(player);
        }
        return games;
    }

    /** Returns the number of games that were dropped to keep the table within {@link #MAX_PLAYERS}. */
    long leftOut() {
        return leftOut;
    }

    List<PlayerId> players() {
        return List.copyOf(rows.keySet());
    }

    Set<PlayerId> opponents(PlayerId player) {
        return rows.containsKey(player) ? row(player).started.keySet() : Set.of();
    }

    public boolean hasMoved(PlayerId player) {
        return rows.containsKey(player) && row(player).moved;
    }

    public Games all() {
        Stream<Games> games = rows.values().stream().flatMap(row -> row.started.values().stream());
        return games.reduce(Games.NONE, Games::plus);
    }

    Games startedBy(PlayerId first, PlayerId second) {
        return rows.containsKey(first) ? row(first).started.getOrDefault(second, Games.NONE) : Games.NONE;
    }

    public Tally against(PlayerId player, PlayerId opponent) {
        Tally asFirst = startedBy(player, opponent).results();
        Tally asSecond = startedBy(opponent, player).results().forOpponent();
        return asFirst.plus(asSecond);
    }

    public Tally total(PlayerId player) {
        Stream<Tally> results = opponents(player).stream().map(opponent -> against(player, opponent));
        return results.reduce(Tally.NONE, Tally::plus);
    }

    /**
     * Computes the ratings and returns the standings.
     *
     * @param times each player's thinking times in milliseconds, where they are known
     * @param lead only for a match of two players: how many Elo points the table's first player is ahead
     */
    public Standings standings(Map<PlayerId, DoubleSummaryStatistics> times, Optional<Standings.Difference> lead) {
        Map<Ratings.Evidence, Ratings> fits = new HashMap<>();
        Function<Ratings.Evidence, Ratings> fit = evidence -> fits.computeIfAbsent(
                evidence, unused -> Objects.requireNonNullElseGet(lastFits.get(evidence), () -> Ratings.fit(evidence)));
        Standings standings = new Ranking(this, lead, fit).standings(times);
        lastFits = fits;
        return standings;
    }
}
