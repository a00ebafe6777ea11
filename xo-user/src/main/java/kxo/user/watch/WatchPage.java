package kxo.user.watch;

import java.time.LocalTime;
import java.util.List;
import java.util.function.Supplier;
import kxo.user.screen.Canvas;
import kxo.user.screen.Key;
import kxo.user.screen.Keymap.Hint;
import kxo.user.screen.Page;

/** The viewer's own page, at the bottom of the stack: a {@link WatchModel}, its {@link WatchKeys} and its drawing. */
final class WatchPage implements Page {
    private final WatchModel model;
    private final Supplier<LocalTime> time;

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
    public List<Hint> hints() {
        return model.keys().hints();
    }

    @Override
    public List<Hint> globalHints() {
        return model.mayChangeGames() ? WatchKeys.GLOBAL_HINTS : List.of();
    }

    @Override
    public String globalBanner() {
        return model.flags().display() ? "" : "the boards are paused";
    }

    @Override
    public void draw(Canvas canvas) {
        model.prepareFrame(canvas.width(), canvas.height(), time.get());
        WatchScreen.draw(canvas, model);
    }
}
