package kxo.user.tools.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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

/** The page named "variation", on which the person plays other moves from a position of the review. Leaving the page returns to the game's own moves. */
public final class VariationPage implements Page, CellPicker.Target {
    private final ReplayModel study;
    private final PageStack pages;
    private final CellPicker picker;

    VariationPage(ReplayModel study, PageStack pages) {
        this.study = study;
        this.pages = pages;
        picker = new CellPicker(this, study.game().rules());
        study.startTrying(picker::moveTo);
    }

    /** The keys besides those of the {@link CellPicker}. The rules decide which letters are also columns, and so need Enter. */
    public static Keymap<VariationPage> keys(Rules rules) {
        String export = CellPicker.keyName('e', rules);
        String scores = CellPicker.keyName('v', rules);
        String undo = CellPicker.keyName('u', rules);
        String leave = CellPicker.keyName('q', rules);
        return new Keymap<>(List.of(
                new KeyBinding<VariationPage>(export, "export this position for xo-user analyze")
                        .withHint(1, export, "export")
                        .on("e", page -> page.study.printCommand()),
                new KeyBinding<VariationPage>(scores, "show the search's score for every cell")
                        .withHint(2, scores, "scores")
                        .on("v", page -> page.study.toggleValues()),
                new KeyBinding<VariationPage>(undo, "undo the last move, as Backspace does")
                        .withHint(3, undo, "undo")
                        .on("u", page -> page.study.takeBack())
                        .on(Key.Named.BACKSPACE, page -> page.study.takeBack()),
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
        return study.game().rules();
    }

    @Override
    public void pick(Cell cell) {
        study.tryMove(cell);
    }

    @Override
    public List<Keymap.Hint> help() {
        return Stream.concat(CellPicker.KEYS.help().stream(), keys(rules()).help().stream())
                .toList();
    }

    @Override
    public List<Keymap.Hint> hints() {
        return keys(rules()).hints();
    }

    @Override
    public void draw(Canvas canvas) {
        StatusLine status = picker.typed().isEmpty()
                ? new StatusLine(
                        "Trying from move " + study.ply() + ": Enter plays " + picker.cursor()
                                + "; or use the arrows, a click or a cell",
                        Style.FAINT)
                : new StatusLine("> " + picker.typed() + "_", Style.STRONG);
        status.draw(canvas);
        Area body = TitleBar.draw(canvas, rules(), "variation", List.of());
        picker.drawnAt(study.view(Optional.of(picker.cursor())).draw(canvas, body));
    }

    @Override
    public boolean isOver() {
        return !study.isTrying();
    }

    @Override
    public void closed() {
        study.stopTrying();
    }
}
