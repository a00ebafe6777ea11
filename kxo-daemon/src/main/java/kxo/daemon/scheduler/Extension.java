package kxo.daemon.scheduler;

/** The callbacks of a component that adds its own boards to the {@link GameScheduler}. They run on the tick thread. */
public interface Extension {
    Extension NONE = new Extension() {};

    /** Returns the number of this extension's clients, such as guests. The games run while any are connected. */
    default int readers() {
        return 0;
    }

    /** Called when a board's game is over. Returns true if this extension starts that board's next game itself. */
    default boolean handleFinishedGame(BoardSession board) {
        return false;
    }

    /** Called once a second while the games are running. */
    default void everySecond() {}

    /** Called after the resume flag has changed. While that flag is off, the games are held and don't advance. */
    default void resumeChanged() {}

    /** Called after a {@code setup} command has closed every board, including this extension's boards. */
    default void setupChanged() {}

    /** Called when a client stops all games by setting the end flag. A call to {@link #stopped} follows. */
    default void ended() {}

    /** Called after the games have stopped, because the last reader has left or someone has ended the games. */
    default void stopped() {}
}
