package kxo.user.watch;

import java.util.ArrayList;
import java.util.List;
import kxo.options.Preset;
import kxo.protocol.Command;
import kxo.user.screen.Binding;
import kxo.user.screen.Key;
import kxo.user.screen.Key.Named;
import kxo.user.screen.Keymap;
import kxo.user.screen.Menu;
import kxo.user.screen.Speed;

/**
 * The viewer's keys.
 *
 * @param pages the keys that other features add, each of which opens a page
 */
public record WatchKeys(Keymap<WatchModel> pages) {
    private static final Keymap<WatchModel> FOR_EVERYONE = new Keymap<>(List.of(
            row("", "For everyone on this daemon:"),
            row("Ctrl+P, p", "pause the boards; the games go on")
                    .withHint(7, "p", "pause")
                    .on("p" + Key.CTRL_P, WatchModel::togglePause),
            row("Space", "hold the games where they are, or let them go")
                    .withHint(6, "Space", "hold")
                    .on(" ", WatchModel::toggleHold),
            row("n", "hold, then step one move at a time").on("n", WatchModel::step),
            row("+ -", "faster, slower")
                    .withHint(2, "+/-", "speed")
                    .on("+=", model -> model.setDelay(Speed.faster(model.delay())))
                    .on("-_", model -> model.setDelay(Speed.slower(model.delay()))),
            row("g", "choose other games").on("g", WatchKeys::offerPresets),
            row("Ctrl+Q", "end the games, print them, and send guests away")
                    .on("" + Key.CTRL_Q, WatchModel::endGames)));

    /** The menu that {@code g} opens. */
    private static final Keymap<WatchModel> PRESETS = presets();

    private static Keymap<WatchModel> presets() {
        List<Binding<WatchModel>> rows = new ArrayList<>();
        for (Preset preset : Preset.values()) {
            rows.add(choice(
                    rows.size() + 1,
                    " " + preset,
                    preset.promise(),
                    new Command.Setup(List.of("--preset", preset.toString()))));
        }
        rows.add(choice(0, "", "the games that the daemon was started with", new Command.Setup(List.of("reset"))));
        rows.add(row("Esc", "keep these games"));
        return new Keymap<>(List.copyOf(rows));
    }

    public Keymap<WatchModel> all() {
        return FOR_EVERYONE.plus(forYouAlone());
    }

    private static void offerPresets(WatchModel model) {
        model.pages()
                .push(new Menu(
                        model.pages(), "Other games, for everyone", PRESETS.help(), key -> PRESETS.press(key, model)));
    }

    /** The keys of a viewer that may not change the games, or has lost its daemon. */
    Keymap<WatchModel> readOnly() {
        Binding<WatchModel> refused = new Binding<WatchModel>()
                .on(
                        "p n+=-_g" + Key.CTRL_P,
                        model -> model.pages()
                                .showError(model.trouble()
                                        .orElse("This viewer is read-only: it can change nothing for others")));
        return forYouAlone().plus(new Keymap<>(List.of(refused)));
    }

    /** q, Ctrl+C, Ctrl+Z and Ctrl+L have no action here, because they act on every screen. */
    private Keymap<WatchModel> forYouAlone() {
        Keymap<WatchModel> heading = new Keymap<>(List.of(
                row("", "For you alone:"),
                row("v", "show the whole search, none of it, or a little")
                        .withHint(5, "v", "scores")
                        .on("v", WatchModel::stepDetail)));
        Keymap<WatchModel> own = new Keymap<>(List.of(
                row("Arrows, Tab", "pick a game")
                        .on(Named.RIGHT, model -> model.selection().moveAcross(1))
                        .on(Named.TAB, model -> model.selection().moveAcross(1))
                        .on(Named.LEFT, model -> model.selection().moveAcross(-1))
                        .on(Named.BACK_TAB, model -> model.selection().moveAcross(-1))
                        .on(Named.DOWN, model -> model.selection().moveDown(1, model.grid()))
                        .on(Named.UP, model -> model.selection().moveDown(-1, model.grid())),
                row("PgUp PgDn", "turn the page; Home and End go to its ends")
                        .on(Named.PAGE_DOWN, model -> model.selection().movePages(1, model.grid()))
                        .on(Named.PAGE_UP, model -> model.selection().movePages(-1, model.grid()))
                        .on(Named.HOME, model -> model.selection().select(0))
                        .on(
                                Named.END,
                                model -> model.selection()
                                        .select(model.selection().boardCount() - 1)),
                row("Enter, Esc", "open the game large, as a click does, and go back")
                        .on(Named.ENTER, model -> model.selection().toggleSize())
                        .on(Named.ESCAPE, model -> model.selection().enlarge(false))
                        .on(Named.BACKSPACE, model -> model.selection().enlarge(false)),
                row("q, Ctrl+C", "leave; the games go on for others").withHint(9, "q", "leave"),
                row("Ctrl+Z", "suspend; Ctrl+L redraws")));
        return heading.plus(pages).plus(own);
    }

    private static Binding<WatchModel> choice(int digit, String name, String description, Command command) {
        return row(digit + name, description).on(Integer.toString(digit), model -> model.send(command));
    }

    private static Binding<WatchModel> row(String keys, String meaning) {
        return new Binding<>(keys, meaning);
    }
}
