package kxo.user.tools.review;

import java.util.List;
import java.util.Optional;
import kxo.base.Lists;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.user.viewer.board.CellPicker;
import kxo.user.viewer.board.TitleBar;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.Keymap;
import kxo.user.viewer.terminal.Page;
import kxo.user.viewer.terminal.PageStack;
import kxo.user.viewer.terminal.StatusLine;
import kxo.user.viewer.terminal.Style;

/** The page on which the user tries other moves in a reviewed game. Leaving the page restores the real moves. */
public final class VariationPage implements Page, CellPicker.Target {
    private final ReplayModel model;
    private final PageStack pages;
    private final CellPicker picker;

    VariationPage(ReplayModel model, PageStack pages) {
        this.model = model;
        this.pages = pages;
        picker = new CellPicker(this, model.game.rules());
        model.startVariation(picker::moveTo);
    }

    /** Returns this page's keys, apart from the keys of the {@link CellPicker}. */
    public static Keymap<VariationPage> keys(Rules rules) {
        String export = CellPicker.keyName('e', rules);
        String scores = CellPicker.keyName('v', rules);
        String undo = CellPicker.keyName('u', rules);
        String leave = CellPicker.keyName('q', rules);
        return new Keymap<>(List.of(
                new KeyBinding<VariationPage>(export, "export this position for xo-user analyze")
                        .withHint(1, export, "export")
                        .on("e", page -> page.model.exportPosition()),
                new KeyBinding<VariationPage>(scores, "show the search's score for every cell")
                        .withHint(2, scores, "scores")
                        .on("v", page -> page.model.toggleScores()),
                new KeyBinding<VariationPage>(undo, "undo the last move, as Backspace does")
                        .withHint(3, undo, "undo")
                        .on("u", page -> page.model.undo())
                        .on(Key.Named.BACKSPACE, page -> page.model.undo()),
                new KeyBinding<VariationPage>(leave + ", Esc", "leave the variation, and return to the review")
                        .withHint(4, leave, "leave")
                        .on("q", page -> page.leave(page.pages))));
    }

    @Override
    public boolean press(Key key) {
        return picker.press(key);
    }

    @Override
    public boolean runCommand(Key key) {
        return keys(rules()).press(key, this);
    }

    @Override
    public Rules rules() {
        return model.game.rules();
    }

    @Override
    public void pick(Cell cell) {
        model.playVariationMove(cell);
    }

    @Override
    public List<Keymap.Hint> help() {
        return Lists.concat(CellPicker.KEYS.help(), keys(rules()).help());
    }

    @Override
    public List<Keymap.Hint> hints() {
        return keys(rules()).hints();
    }

    @Override
    public void draw(Canvas canvas) {
        String help = ": Enter plays " + picker.cursor() + "; or use the arrows, a click or a cell";
        StatusLine status = picker.typed().isEmpty()
                ? new StatusLine("Trying from move " + model.ply() + help, Style.FAINT)
                : new StatusLine("> " + picker.typed() + "_", Style.STRONG);
        status.draw(canvas);
        Area body = TitleBar.draw(canvas, rules(), "variation", List.of());
        picker.drawnAt(model.view(Optional.of(picker.cursor())).draw(canvas, body));
    }

    @Override
    public boolean isOver() {
        return !model.isInVariation();
    }

    @Override
    public void closed() {
        model.endVariation();
    }
}
