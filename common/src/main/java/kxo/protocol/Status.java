package kxo.protocol;

import java.util.List;
import java.util.Optional;
import kxo.game.Rules;
import kxo.json.Omissible;

/**
 * The reply to {@code status}.
 *
 * @param readers the number of readers, including the watchers and guests
 * @param dropped the number of frames, records and events that slow readers have lost
 * @param loads the loads of the daemon's first nine boards
 * @param packable whether the games fit the kernel module's binary format, {@link PackedRecord}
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

    /** The bytes that each stream has sent since the daemon started. */
    public record Sent(long text, long packed, long events) {}

    /** The state of the {@code --record} file. {@code error} is empty unless writing has failed. */
    public record Recording(
            String file,
            long written,
            int waiting,
            long lost,
            @Omissible String error) {}
}
