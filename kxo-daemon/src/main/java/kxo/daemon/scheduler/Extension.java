package kxo.daemon.scheduler;

/** The callbacks of a feature that adds its own boards to the {@link GameScheduler}. They run on the tick thread. */
public interface Extension {
    Extension NONE = new Extension() {};

    /** Returns the number of the feature's clients. Those clients keep the games running, as readers do. */
    default int readers() {
        return 0;
    }

    /** Called when a board's game is over. Returns true if the feature starts that board's next game itself. */
    default boolean handleFinishedGame(BoardSession board) {
        return false;
    }

    /** Called once a second while the games are running. */
    default void everySecond() {}

    /** Called after the games have been held or resumed. */
    default void resumeChanged() {}

    /** Called after a {@code setup} command has closed every board, including the feature's boards. */
    default void setupChanged() {}

    /** Called when a client ends the games. A call to {@link #stopped} follows. */
    default void ended() {}

    /** Called after the games have stopped and the flags have been reset. */
    default void stopped() {}
}
