package kxo.protocol;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import kxo.game.Rules;
import kxo.json.Decimals;
import kxo.json.Omissible;

/**
 * The players under one set of rules, by group and then strongest first, as {@code standings --json} and {@code match --json} print them.
 * A figure that the games don't support is absent.
 *
 * @param seed present only for a match
 * @param sprt the verdict of a match with {@code --sprt}, whose log-likelihood ratio is {@code llr}
 * @param distinct how many games are left when repeats are taken out
 * @param difference only for a match of two agents: how far the agent that was named first is ahead
 * @param withdrawn only for a match: the agents that could not play
 */
public record Standings(
        List<Row> standings,
        @Omissible @Decimals(1) OptionalDouble firstMoveAdvantage,
        long games,
        long forfeits,
        @Omissible Optional<Long> seed,
        Rules rules,
        @Omissible String sprt,
        long distinct,
        @Omissible Optional<Difference> difference,
        @Omissible @Decimals(2) OptionalDouble llr,
        @Omissible List<Withdrawal> withdrawn) {
    public record Withdrawal(String agent, String reason) {}

    /** A lead in Elo, with the half width of its 95% interval. */
    public record Difference(
            @Decimals(1) double elo, @Decimals(1) double error) {}

    /**
     * One player. It has a rating only if it has made a move, and has met an opponent that has made one too. A daemon of
     * version 1.0 doesn't send the last four keys.
     *
     * @param group shared by the players who are linked by games, from 1 for the largest group
     * @param provisional whether the player has too few games to rank
     * @param started the games in which the player moved first
     */
    public record Row(
            @JsonUnwrapped Results results,
            @Omissible @Decimals(1) OptionalDouble elo,
            @Omissible @Decimals(1) OptionalDouble error,
            List<Results> against,
            @Omissible @Decimals(1) OptionalDouble meanMs,
            @Omissible @Decimals(1) OptionalDouble longestMs,
            @JsonSetter(nulls = Nulls.AS_EMPTY) int group,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean provisional,
            @JsonSetter(nulls = Nulls.AS_EMPTY) long forfeits,
            @JsonSetter(nulls = Nulls.AS_EMPTY) long started) {}

    /**
     * A player's total or, in {@link Row#against}, its results against the named opponent. Only a guest has an account.
     */
    public record Results(String agent, @Omissible String account, long wins, long draws, long losses) {
        public long games() {
            return wins + draws + losses;
        }
    }

    /** These standings, with the keys that only a match has. */
    public Standings ofMatch(long matchSeed, String verdict, OptionalDouble ratio, List<Withdrawal> withdrawals) {
        return new Standings(
                standings,
                firstMoveAdvantage,
                games,
                forfeits,
                Optional.of(matchSeed),
                rules,
                verdict,
                distinct,
                difference,
                ratio,
                withdrawals);
    }
}
