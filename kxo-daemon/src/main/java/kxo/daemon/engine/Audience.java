package kxo.daemon.engine;

import java.util.List;
import kxo.game.Position;
import kxo.protocol.Event;

/** Where the engine's output goes. It is called on the owner thread. */
public interface Audience {
    /** Board 1 has changed. */
    void frame(Position position);

    /** Whether anyone would receive {@link #events}. If not, they needn't be built. */
    boolean wantsEvents();

    void events(List<Event> events);

    /** The games were ended: every stream ends, and those who were reading no longer count. */
    void end(Event.End histories);
}
