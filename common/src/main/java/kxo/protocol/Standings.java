package kxo.protocol;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import kxo.base.Text;
import kxo.game.Rules;
import kxo.json.Decimals;
import kxo.json.Omissible;

/**
 * The standings under one set of rules, as {@code standings --json} and {@code match --json} print them. Players whose
 * ratings can be compared are listed together, strongest first. A figure is absent if there are too few games to
 * compute it.
 *
 * @param selfPlay the games that an agent played against itself, which are not rated and not among {@code games}
 * @param distinct the number of games if identical games (same players, same moves) count only once
 */
public record Standings(
        List<Row> standings,
        @Omissible @Decimals(1) OptionalDouble firstMoveAdvantage,
        long games,
        @Omissible long selfPlay,
        long forfeits,
        Rules rules,
        long distinct,
        @JsonUnwrapped Match match) {
    /**
     * The values that only the standings of a match have.
     *
     * @param sprt the verdict of the sequential test ({@code --sprt}). {@code llr} is the test's log-likelihood ratio
     * @param difference in a match of two agents, how far the agent that was named first is ahead
     * @param withdrawn the agents that could not play
     * @param complete false if the match was cut short
     */
    public record Match(
            @Omissible Optional<Long> seed,
            @Omissible String sprt,
            @Omissible Optional<Difference> difference,
            @Omissible @Decimals(2) OptionalDouble llr,
            @Omissible List<Withdrawal> withdrawn,
            @Omissible Optional<Boolean> complete) {
        public static final Match NONE =
                new Match(Optional.empty(), "", Optional.empty(), OptionalDouble.empty(), List.of(), Optional.empty());
    }

    public record Withdrawal(String agent, String reason) {}

    /** A difference in Elo. {@code error} is half the width of its 95% confidence interval. */
    public record Difference(
            @Decimals(1) double elo, @Decimals(1) double error) {}

    /** How reliable a row is. {@code WITHDRAWN} and {@code UNFINISHED} occur only in a match. */
    public enum Status {
        RATED,
        PROVISIONAL,
        WITHDRAWN,
        UNFINISHED;

        @JsonValue
        @Override
        public String toString() {
            return Text.lower(name());
        }
    }

    /**
     * A player's rating, which exists only if the player and at least one of its opponents have made a move.
     *
     * @param group the number of the player's group, or 0 for none. Group 1 is the largest. A group is a set of players
     *     who are linked by games. Ratings from different groups can't be compared
     * @param provisional whether the player has too few games for a reliable rating, and therefore has no rank
     * @param rank 1 plus the number of players in the group who are stronger at 95% confidence, but never less than the
     *     rank of the row above
     */
    public record Rating(
            @Omissible @Decimals(1) OptionalDouble elo,
            @Omissible @Decimals(1) OptionalDouble error,
            @Omissible int group,
            boolean provisional,
            @Omissible OptionalInt rank) {
        public static Rating none(int group) {
            return new Rating(OptionalDouble.empty(), OptionalDouble.empty(), group, true, OptionalInt.empty());
        }
    }

    /**
     * One player's row.
     *
     * @param started the games in which the player moved first
     * @param reason only for a match: why the player was withdrawn, or else how often and why it forfeited
     * @param baselines the built-in agents that students' submitted bots are compared with. The row's JSON has the
     *     score against each of these agents under the key {@code score_vs_NAME}
     */
    public record Row(
            @JsonUnwrapped Results results,
            @JsonUnwrapped Rating rating,
            List<Results> against,
            @Omissible @Decimals(1) OptionalDouble meanMs,
            @Omissible @Decimals(1) OptionalDouble longestMs,
            long forfeits,
            long started,
            Status status,
            @Omissible String reason,

            @Omissible @JsonProperty(access = JsonProperty.Access.WRITE_ONLY)
            List<String> baselines) {
        /** Returns the row of an agent that was withdrawn before it played any game. */
        public static Row of(String agent) {
            OptionalDouble none = OptionalDouble.empty();
            Results results = new Results(agent, "", 0, 0, 0);
            return new Row(results, Rating.none(0), List.of(), none, none, 0, 0, Status.WITHDRAWN, "", List.of());
        }

        /** The player's points as a percentage of its games, where a draw is half a point. Absent without games. */
        @JsonProperty
        @Omissible
        @Decimals(1)
        public OptionalDouble score() {
            return results.score();
        }

        /** Returns the name of the JSON key or CSV column that holds the score against the agent {@code baseline}. */
        public static String scoreKey(String baseline) {
            return "score_vs_" + baseline;
        }

        /** Returns the player's score in its games against one opponent. Absent if the two have not played. */
        public OptionalDouble scoreAgainst(String opponent) {
            return against.stream()
                    .filter(games -> games.agent().equals(opponent))
                    .findFirst()
                    .map(Results::score)
                    .orElse(OptionalDouble.empty());
        }

        @JsonAnyGetter
        Map<String, BigDecimal> baselineScores() {
            Map<String, BigDecimal> scores = new TreeMap<>();
            for (String baseline : baselines) {
                scoreAgainst(baseline)
                        .ifPresent(score -> scores.put(scoreKey(baseline), new BigDecimal(Text.decimal(score, 1))));
            }
            return scores;
        }

        public Row with(Status status, String reason, List<String> baselines) {
            return new Row(results, rating, against, meanMs, longestMs, forfeits, started, status, reason, baselines);
        }
    }

    /**
     * Wins, draws and losses, either in total or against one opponent.
     *
     * @param agent the player's name, or the opponent's name in {@link Row#against}
     * @param account the Unix account of a client that plays over a socket, and otherwise empty
     */
    public record Results(String agent, @Omissible String account, long wins, long draws, long losses) {
        public long games() {
            return wins + draws + losses;
        }

        OptionalDouble score() {
            double points = wins + draws / 2.0;
            return games() == 0 ? OptionalDouble.empty() : OptionalDouble.of(100 * points / (double) games());
        }
    }

    public Standings with(List<Row> rows, Match ofMatch) {
        return new Standings(rows, firstMoveAdvantage, games, selfPlay, forfeits, rules, distinct, ofMatch);
    }
}
