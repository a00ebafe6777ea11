package kxo.user.viewer;

import java.util.ArrayList;
import java.util.List;
import kxo.options.Preset;
import kxo.protocol.Command;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.Key.Named;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.Keymap;
import kxo.user.viewer.terminal.Keymap.Hint;
import kxo.user.viewer.terminal.Menu;
import kxo.user.viewer.terminal.PageStack;

/** The viewer's key bindings. {@code pages} holds the keys that open other pages, such as the standings. */
public record ViewerKeys(Keymap<ViewerModel> pages) {
    static final List<Hint> GLOBAL_HINTS = List.of(new Hint("Ctrl+P", "pause"), new Hint("Ctrl+Q", "quit"));

    private static final List<KeyBinding<ViewerModel>> SHARED_KEYS = List.of(
            binding("", "For everyone on this daemon:"),
            binding("Ctrl+P, p", "pause the boards; the games go on").on("p" + Key.CTRL_P, ViewerModel::togglePause),
            binding("Space", "hold the games, or resume them")
                    .withHint(9, "Space", "hold")
                    .on(" ", ViewerModel::toggleHold),
            binding("n", "hold, then step one move at a time").on("n", ViewerModel::step),
            binding("+ -", "faster, slower")
                    .withHint(2, "+/-", "speed")
                    .on("+=", model -> model.setDelay(Speed.faster(model.delay())))
                    .on("-_", model -> model.setDelay(Speed.slower(model.delay()))),
            binding("g", "choose other games").withHint(5, "g", "games").on("g", ViewerKeys::offerPresets),
            binding("Ctrl+Q", "end the games, print them, and disconnect guests")
                    .on("" + Key.CTRL_Q, ViewerModel::endGames));

    /** Replaces {@link #SHARED_KEYS} when the viewer is read-only or disconnected. Each key then shows an error. */
    private static final KeyBinding<ViewerModel> REFUSED =
            new KeyBinding<ViewerModel>().on("p n+=-_g" + Key.CTRL_P, ViewerModel::refuseChange);

    private static final KeyBinding<ViewerModel> SEARCH = binding(
                    "v", "show all of the search's scores, none, or a few")
            .withHint(8, "v", "scores")
            .on("v", ViewerModel::cycleDetail);

    private static final KeyBinding<ViewerModel> LOAD = binding("l", "the load of every board, and the learning curve")
            .withHint(7, "l", "load")
            .on("l", model -> model.pages().push(new LoadPage(model)));

    private static final List<KeyBinding<ViewerModel>> BOARDS = List.of(
            binding("Arrows, Tab", "pick a board")
                    .on(Named.RIGHT, model -> model.selection().moveAcross(1))
                    .on(Named.TAB, model -> model.selection().moveAcross(1))
                    .on(Named.LEFT, model -> model.selection().moveAcross(-1))
                    .on(Named.BACK_TAB, model -> model.selection().moveAcross(-1))
                    .on(Named.DOWN, model -> model.selection().moveDown(1, model.grid()))
                    .on(Named.UP, model -> model.selection().moveDown(-1, model.grid())),
            binding("PgUp PgDn", "turn the page; Home and End go to the first and last board")
                    .on(Named.PAGE_DOWN, model -> model.selection().movePages(1, model.grid()))
                    .on(Named.PAGE_UP, model -> model.selection().movePages(-1, model.grid()))
                    .on(Named.HOME, model -> model.selection().select(0))
                    .on(Named.END, model -> model.selection().select(Integer.MAX_VALUE)));

    private static final KeyBinding<ViewerModel> OPEN_BOARD = binding(
                    "Enter, Esc", "open the board, as a click does, and go back")
            .on(Named.ENTER, model -> model.selection().toggleDashboard())
            .on(Named.ESCAPE, model -> model.selection().enlarge(false))
            .on(Named.BACKSPACE, model -> model.selection().enlarge(false));

    /** Help text for the keys that leave or suspend the viewer. The terminal package handles these keys. */
    private static final List<KeyBinding<ViewerModel>> LEAVE = List.of(
            binding("q, Ctrl+C", "leave; the games go on for others").withHint(10, "q", "leave"),
            binding("Ctrl+Z", "suspend; Ctrl+L redraws"));

    private static final Keymap<ViewerModel> PRESETS = presets();

    private static Keymap<ViewerModel> presets() {
        List<KeyBinding<ViewerModel>> rows = new ArrayList<>();
        for (Preset preset : Preset.values()) {
            Command setup = new Command.Setup(List.of("--preset", preset.toString()));
            rows.add(choice(rows.size() + 1, " " + preset, preset.description(), setup));
        }
        rows.add(choice(0, "", "the games that the daemon was started with", new Command.Setup(List.of("reset"))));
        rows.add(binding("Esc", "keep these games"));
        return new Keymap<>(List.copyOf(rows));
    }

    /** Returns all of the viewer's keys, for the manual page. */
    public Keymap<ViewerModel> all() {
        Selection oneOfMany = new Selection();
        oneOfMany.setBoards(2, 0);
        oneOfMany.enlarge(true);
        return of(true, oneOfMany);
    }

    /** Returns the keys that have an effect on the current screen. */
    Keymap<ViewerModel> of(boolean mayChangeGames, Selection selection) {
        List<KeyBinding<ViewerModel>> rows = new ArrayList<>(mayChangeGames ? SHARED_KEYS : List.of(REFUSED));
        rows.add(binding("", "For you alone:"));
        if (!selection.showsDashboard()) {
            rows.add(SEARCH);
        }
        rows.add(LOAD);
        rows.addAll(pages.bindings());
        if (selection.boardCount() > 1) {
            rows.addAll(BOARDS);
            rows.add(selection.showsDashboard() ? OPEN_BOARD.withHint(8, "Enter", "open") : OPEN_BOARD);
        }
        rows.addAll(LEAVE);
        return new Keymap<>(rows);
    }

    private static void offerPresets(ViewerModel model) {
        PageStack stack = model.pages();
        stack.push(new Menu(stack, "Other games, for everyone", PRESETS.help(), key -> PRESETS.press(key, model)));
    }

    private static KeyBinding<ViewerModel> choice(int digit, String name, String description, Command command) {
        return binding(digit + name, description).on(Integer.toString(digit), model -> model.send(command));
    }

    private static KeyBinding<ViewerModel> binding(String keys, String meaning) {
        return new KeyBinding<>(keys, meaning);
    }
}
