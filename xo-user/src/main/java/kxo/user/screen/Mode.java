package kxo.user.screen;

import java.util.List;

/** Something that fills the screen, such as the viewer or a replay. The {@link EventLoop} calls it on one thread. */
public interface Mode {
    /** A mode that is opened inside the viewer may leave some keys to the viewer. */
    default boolean takes(Key key) {
        return true;
    }

    void press(Key key);

    void draw(Canvas canvas);

    boolean isDone();

    /** Stops this mode's background work. Returns lines to print once the screen has closed. */
    default List<String> leave() {
        return List.of();
    }
}
