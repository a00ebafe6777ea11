package kxo.daemon.guest;

import java.util.HashMap;
import java.util.Map;

/** The opponents that one guest has played since it joined: when it last played each, and who moved first then. */
final class OpponentHistory {
    private record LastGame(long number, boolean started) {}

    private final Map<String, LastGame> byOpponent = new HashMap<>();
    private long games;
    private boolean startedLastGame;

    /** The number, from 1, of the guest's last game against this opponent. It is 0 if they have not played. */
    long lastGameAgainst(String opponent) {
        LastGame last = byOpponent.get(opponent);
        return last == null ? 0 : last.number();
    }

    /** The first move alternates with each opponent. Against a new one, the guest starts unless it started its last game. */
    boolean startsAgainst(String opponent) {
        LastGame last = byOpponent.get(opponent);
        return !(last == null ? startedLastGame : last.started());
    }

    void add(String opponent, boolean started) {
        byOpponent.put(opponent, new LastGame(++games, started));
        startedLastGame = started;
    }
}
