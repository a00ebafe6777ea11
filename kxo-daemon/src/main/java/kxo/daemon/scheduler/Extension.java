package kxo.daemon.scheduler;

/** The hooks for a feature that adds its own tables to the {@link GameScheduler}. Each is called on the tick thread. */
public interface Extension {
    Extension NONE = new Extension() {};

    /** The number of the feature's clients. Like readers, they keep the games running. */
    default int readers() {
        return 0;
    }

    /** A tick has reached a finished game. Returns true if the feature chooses the next game at that table itself. */
    default boolean handleFinishedGame(BoardSession table) {
        return false;
    }

    /** Called once a second while there are readers. */
    default void everySecond() {}

    /** The games were held, or resumed. */
    default void resumeChanged() {}

    /** A new setup has closed every table, the extra ones included. */
    default void setupChanged() {}

    /** The end flag was set. {@link #stopped} follows. */
    default void ended() {}

    /** The games have stopped, and the flags are at their defaults again. */
    default void stopped() {}
}
