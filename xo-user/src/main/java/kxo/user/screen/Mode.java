package kxo.user.screen;

/** A full-screen activity. The {@link ScreenLoop} calls it on one thread, so it needs no locks. */
public interface Mode {
    void press(Key key);

    void draw(Canvas canvas);

    boolean isDone();
}
