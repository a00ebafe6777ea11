package kxo.user.watch;

import java.time.LocalTime;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import kxo.user.screen.Canvas;
import kxo.user.screen.Key;
import kxo.user.screen.Keymap.Hint;
import kxo.user.screen.Page;
import kxo.user.screen.PageStack;

/** The viewer's own page, at the bottom of the stack: a {@link WatchModel}, its {@link WatchKeys} and its drawing. */
final class WatchPage implements Page {
    private final WatchModel model;
    private final Supplier<LocalTime> time;
    private OptionalLong wakeUp = OptionalLong.empty();

    WatchPage(WatchModel model, Supplier<LocalTime> time) {
        this.model = model;
        this.time = time;
    }

    @Override
    public boolean press(Key key) {
        if (key instanceof Key.Click click && model.selection().showsDashboard()) {
            model.dashboard().boardAt(click).ifPresent(index -> {
                model.selection().select(index);
                model.selection().enlarge(true);
            });
            return true;
        }
        return model.keys().press(key, model);
    }

    @Override
    public List<Hint> help() {
        return model.keys().help();
    }

    @Override
    public void draw(Canvas canvas) {
        model.prepareFrame(canvas.width(), canvas.height(), time.get());
        WatchScreen.draw(canvas, model);
        OptionalLong due = model.nextChange();
        if (due.isPresent() && !due.equals(wakeUp)) {
            // Any message makes the loop draw again.
            PageStack pages = model.pages();
            pages.loop().schedule(() -> {}, TimeUnit.MILLISECONDS.toNanos(due.getAsLong() - pages.millis()));
        }
        wakeUp = due;
    }
}
