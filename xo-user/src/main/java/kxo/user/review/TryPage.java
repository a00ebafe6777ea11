package kxo.user.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.user.screen.Area;
import kxo.user.screen.Binding;
import kxo.user.screen.Canvas;
import kxo.user.screen.CellPicker;
import kxo.user.screen.Key;
import kxo.user.screen.Keymap;
import kxo.user.screen.Page;
import kxo.user.screen.PageStack;
import kxo.user.screen.ScreenBars;
import kxo.user.screen.Style;

/** Lets the person play other moves from a position of a replay. Leaving the page returns to the game's own moves. */
final class TryPage implements Page, CellPicker.Target {
    private final GameStudy study;
    private final PageStack pages;
    private final CellPicker picker;

    TryPage(GameStudy study, PageStack pages) {
        this.study = study;
        this.pages = pages;
        picker = new CellPicker(this, study.game().rules());
        study.startTrying(picker::moveTo);
    }

    /** The keys besides those of the {@link CellPicker}. */
    private Keymap<GameStudy> keys() {
        String print = CellPicker.keyName('a', rules());
        String values = CellPicker.keyName('v', rules());
        return new Keymap<>(List.of(
                new Binding<GameStudy>(print, "print this position for xo-user analyze")
                        .withHint(1, print, "print")
                        .on("a", GameStudy::printCommand),
                new Binding<GameStudy>(values, "show the value of every cell")
                        .withHint(2, values, "values")
                        .on("v", GameStudy::toggleValues),
                new Binding<GameStudy>("Backspace", "take a move back")
                        .withHint(3, "Backspace", "undo")
                        .on(Key.Named.BACKSPACE, GameStudy::takeBack),
                new Binding<GameStudy>("q, Esc", "back to the game")
                        .withHint(4, "Esc", "back to the game")
                        .on("q", unused -> leave(pages))));
    }

    @Override
    public boolean press(Key key) {
        return picker.press(key);
    }

    @Override
    public boolean runCommand(Key key) {
        return keys().press(key, study);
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
        return Stream.concat(CellPicker.KEYS.help().stream(), keys().help().stream())
                .toList();
    }

    @Override
    public void draw(Canvas canvas) {
        ScreenBars.Notice notice = picker.typed().isEmpty()
                ? new ScreenBars.Notice(
                        "Trying from move " + study.ply() + ": Enter plays " + picker.cursor()
                                + "; or use the arrows, a click or a cell",
                        Style.FAINT)
                : new ScreenBars.Notice("> " + picker.typed() + "_", Style.STRONG);
        Area body = ScreenBars.draw(canvas, rules(), "other moves", List.of(), notice, keys().hints());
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
