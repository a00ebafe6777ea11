package kxo.protocol;

import java.util.List;
import java.util.Optional;
import kxo.game.Rules;
import kxo.json.Omissible;

/**
 * The answer to {@code status}.
 *
 * @param readers these include the watchers and guests
 * @param dropped frames, records and events that slow readers have lost
 * @param loads of the daemon's own boards, up to nine
 * @param packable whether packed records can describe the games
 */
public record Status(
        Flags state,
        int readers,
        int watchers,
        long dropped,
        Sent sent,
        long moves,
        long finished,
        long forfeits,
        int games,
        int delay,
        long seed,
        Rules rules,
        List<AgentStats> agents,
        List<BoardLoad> loads,
        boolean packable,
        int maxReaders,
        String transport,
        long pid,
        String version,
        @Omissible Optional<Recording> record,
        long calledOff,
        int guests)
        implements Response {

    /** The bytes written to readers since the daemon started, in each form. */
    public record Sent(long text, long packed, long events) {}

    /** How {@code --record} is doing. {@code error} is empty unless writing fails. */
    public record Recording(
            String file,
            long written,
            int waiting,
            long lost,
            @Omissible String error) {}
}
