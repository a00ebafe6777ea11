package kxo.user.tools.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.MemoryNeed;
import kxo.ai.NamedFactory;
import kxo.base.Failure;
import kxo.options.Program;
import kxo.protocol.Standings;
import kxo.user.tools.submissions.Submission;

/** Collects the players of a match, and withdraws those whose programs can't be prepared. */
final class MatchPlayers {
    private final Map<String, Integer> usesOfName = new HashMap<>();
    private final List<MatchPlayer> active = new ArrayList<>();
    private final List<Standings.Withdrawal> withdrawn = new ArrayList<>();

    /** Adds a player, who is withdrawn if {@code prepare} fails. A repeated name gets a suffix, as in "mcts#2". */
    void add(String name, Supplier<MatchPlayer> prepare) {
        int copy = usesOfName.merge(name, 1, Integer::sum);
        try {
            MatchPlayer player = prepare.get();
            active.add(new MatchPlayer(player.factory().numbered(copy), player.fingerprint(), player.isSubmission()));
        } catch (Program.BadUsage e) {
            throw e;
        } catch (Submission.CannotStart e) {
            // The bot can't start, but its recorded games must still count. So keep the bot in the match, with an agent
            // that always fails. If the bot has games left to play, TrialMoves withdraws the bot.
            Agent failing = (position, seed) -> {
                throw e;
            };
            AgentFactory factory = new NamedFactory(name, () -> failing, true, MemoryNeed.NONE);
            active.add(new MatchPlayer(factory.numbered(copy), e.fingerprint(), true));
        } catch (Failure e) {
            withdrawn.add(cannotPlay(copy == 1 ? name : name + "#" + copy, Failure.reason(e)));
        }
    }

    static Standings.Withdrawal cannotPlay(String name, String cause) {
        return new Standings.Withdrawal(name, name + " could not play: " + cause);
    }

    List<MatchPlayer> active() {
        return List.copyOf(active);
    }

    List<Standings.Withdrawal> withdrawn() {
        return List.copyOf(withdrawn);
    }
}
