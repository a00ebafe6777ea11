package kxo.user.viewer;

import java.time.LocalTime;
import java.util.List;
import java.util.function.Supplier;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.Keymap;
import kxo.user.viewer.terminal.Keymap.Hint;
import kxo.user.viewer.terminal.Page;

/** The viewer's main page, at the bottom of the stack. {@link ViewerScreen} does its drawing. */
final class ViewerPage implements Page {
    private final ViewerModel model;
    private final Supplier<LocalTime> time;

    ViewerPage(ViewerModel model, Supplier<LocalTime> time) {
        this.model = model;
        this.time = time;
    }

    @Override
    public boolean press(Key key) {
        if (key instanceof Key.Click click && model.selection().showsDashboard()) {
            model.dashboard().tileIndexAt(click).ifPresent(index -> {
                model.selection().select(index);
                model.selection().enlarge(true);
            });
            return true;
        }
        return model.keys().press(key, model);
    }

    @Override
    public Keymap<?> keymap() {
        return model.keys();
    }

    @Override
    public List<Hint> globalHints() {
        return model.mayChangeGames() ? ViewerKeys.GLOBAL_HINTS : List.of();
    }

    @Override
    public String globalBanner() {
        return model.flags().display() ? "" : "the boards are paused";
    }

    @Override
    public void draw(Canvas canvas) {
        model.prepareFrame(canvas.width(), canvas.height(), time.get());
        ViewerScreen.draw(canvas, model);
    }
}
