package kxo.user.review;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.play.Owner;
import kxo.user.screen.Area;
import kxo.user.screen.Binding;
import kxo.user.screen.Canvas;
import kxo.user.screen.GamePanel;
import kxo.user.screen.Key;
import kxo.user.screen.Key.Named;
import kxo.user.screen.Keymap;
import kxo.user.screen.Keymap.Hint;
import kxo.user.screen.Mode;
import kxo.user.screen.ScreenBars;
import kxo.user.screen.ScreenBars.Notice;
import kxo.user.screen.Speed;
import kxo.user.screen.Style;
import org.jspecify.annotations.Nullable;

/** Plays back a list of games, and lets the person step through and review each. */
public final class ReplayMode implements Mode, CellPicker.Target {
    private static final int PAGE = 100;
    private static final int MAX_DIGITS = 12;
    private static final int MIN_DELAY = 10;

    private static final int TICKS_BETWEEN_GAMES = 3;
    private static final int HELP_TEXT_WIDTH = 58;
    static final int DEFAULT_DELAY = 400;

    public static final Keymap<ReplayMode> KEYS = new Keymap<>(List.of(
            row("Left, Right", "step back and forward")
                    .withHint(5, "←→", "step")
                    .on(Named.LEFT, mode -> mode.step(-1))
                    .on(Named.RIGHT, mode -> mode.step(1))
                    .on("n", mode -> mode.step(1)),
            row("Home, End", "the start and the end of this game")
                    .on(Named.HOME, mode -> mode.step(-Rules.MAX_CELLS))
                    .on(Named.END, mode -> mode.step(Rules.MAX_CELLS)),
            row("w", "review this game, and go to where it was lost")
                    .withHint(9, "w", "why")
                    .on("w", mode -> mode.stopAnd(GameStudy::showLoss)),
            row("[ ]", "the previous and the next mistake")
                    .withHint(6, "[ ]", "mistakes")
                    .on("[", mode -> mode.stopAnd(study -> study.showMistake(-1)))
                    .on("]", mode -> mode.stopAnd(study -> study.showMistake(1))),
            row("v", "show the value of every cell").withHint(7, "v", "values").on("v", ReplayMode::toggleValues),
            row("t", "try other moves; Backspace takes one back, and Esc all")
                    .withHint(8, "t", "try")
                    .on("t", mode -> mode.stopAnd(study -> study.startTrying(mode.picker::moveTo))),
            row("a", "print this position for xo-user analyze")
                    .withHint(4, "a", "print")
                    .on("a", ReplayMode::printPosition),
            row("Up, Down", "the previous and the next game")
                    .withHint(3, "↑↓", "game")
                    .on(Named.UP, mode -> mode.skipGames(-1))
                    .on(Named.BACK_TAB, mode -> mode.skipGames(-1))
                    .on(Named.DOWN, mode -> mode.skipGames(1))
                    .on(Named.TAB, mode -> mode.skipGames(1)),
            row("PgUp, PgDn", PAGE + " games back and forward")
                    .on(Named.PAGE_UP, mode -> mode.skipGames(-PAGE))
                    .on(Named.PAGE_DOWN, mode -> mode.skipGames(PAGE)),
            row("12, Enter", "go to game 12"),
            row("Space", "play or stop")
                    .withHint(2, "Space", "play/stop")
                    .on(" p" + Key.CTRL_P, ReplayMode::togglePlaying),
            row("+ -", "faster, slower")
                    .withHint(1, "+/-", "speed")
                    .on("+=", mode -> mode.delay = Speed.faster(mode.delay))
                    .on("-_", mode -> mode.delay = Speed.slower(mode.delay)),
            row("Esc", "go back to where you came from").on(Named.ESCAPE, mode -> mode.wentBack = true),
            row("q, Ctrl+C", "leave").withHint(10, "q", "leave").on("q", mode -> mode.done = true)));

    /**
     * How a replay starts.
     *
     * @param index the first game to show, counted from zero
     * @param review whether each game is reviewed when it is opened
     * @param delay the milliseconds between moves
     */
    public record Start(long index, boolean review, int delay) {}

    private final GameList games;
    private final Advisers advisers;
    private final Owner loop;
    private final boolean reviewsAll;
    private final CellPicker picker = new CellPicker(this, Rules.KXO);
    private final NavigableMap<Long, String> faults = new TreeMap<>();
    private final Set<String> commands = new LinkedHashSet<>();
    private int delay;
    private long index;
    private @Nullable GameStudy study;
    private int ticksSinceLastMove;
    private boolean playing = true;
    private String typed = "";
    private String error = "";
    private String printed = "";
    private boolean helpShown;
    private boolean done;
    private boolean wentBack;
    private Runnable cancelTick = () -> {};

    ReplayMode(GameList games, Advisers advisers, Start start, Owner loop) {
        this.games = games;
        this.advisers = advisers;
        this.loop = loop;
        reviewsAll = start.review();
        delay = start.delay();
        open(start.index());
        scheduleTick();
    }

    /** The review of one game. It shows the last position until the review has found the move that lost. */
    public static ReplayMode reviewing(GameRecord game, Advisers advisers, Owner loop) {
        ReplayMode mode = new ReplayMode(GameList.of(game), advisers, new Start(0, true, DEFAULT_DELAY), loop);
        mode.press(Key.Named.END);
        mode.press(new Key.Typed('w'));
        return mode;
    }

    /** Returns the {@code analyze} commands that the person asked for. */
    @Override
    public List<String> leave() {
        advisers.cancel();
        cancelTick.run();
        return List.copyOf(commands);
    }

    /** Why some games could not be shown, by their index. */
    Map<Long, String> faults() {
        return faults;
    }

    long index() {
        return index;
    }

    /** Whether the person left with Esc, which goes back one screen. */
    boolean wentBack() {
        return wentBack;
    }

    private void scheduleTick() {
        cancelTick = loop.schedule(
                () -> {
                    tick();
                    scheduleTick();
                },
                TimeUnit.MILLISECONDS.toNanos(Math.max(MIN_DELAY, delay)));
    }

    private void open(long wanted) {
        index = Math.max(0, Math.min(games.count() - 1, wanted));
        ticksSinceLastMove = 0;
        study = null;
        advisers.cancel();
        try {
            study = new GameStudy(games.game(index), advisers);
            if (reviewsAll) {
                study.startReview();
            }
        } catch (IllegalArgumentException | IOException e) {
            faults.put(index, Failure.reason(e));
        }
    }

    private void tick() {
        if (!playing) {
            return;
        }
        if (study != null && study.ply() < study.game().moves().size()) {
            study.stepTo(study.ply() + 1);
        } else if (staysAtEnd()) {
            playing = false;
        } else if (++ticksSinceLastMove > TICKS_BETWEEN_GAMES) {
            open(index + 1);
        }
    }

    private static Binding<ReplayMode> row(String keys, String meaning) {
        return new Binding<>(keys, meaning);
    }

    /** The keys that work while moves are tried, besides those of the {@link CellPicker}. */
    private Keymap<ReplayMode> keysWhileTrying() {
        return new Keymap<>(List.of(
                new Binding<ReplayMode>()
                        .withHint(1, CellPicker.keyName('a', rules()), "print")
                        .on("a", ReplayMode::printPosition),
                new Binding<ReplayMode>()
                        .withHint(2, CellPicker.keyName('v', rules()), "values")
                        .on("v", ReplayMode::toggleValues),
                new Binding<ReplayMode>()
                        .withHint(3, "Backspace", "undo")
                        .on(Named.BACKSPACE, mode -> mode.stopAnd(GameStudy::takeBack)),
                new Binding<ReplayMode>()
                        .withHint(4, "Esc", "back to the game")
                        .on(Named.ESCAPE, mode -> mode.stopAnd(GameStudy::stopTrying)),
                new Binding<ReplayMode>().on("q", mode -> mode.done = true)));
    }

    @Override
    public void press(Key key) {
        boolean wasHelp = helpShown;
        helpShown = key.equals(Keymap.HELP) && !wasHelp;
        String number = typed;
        boolean onlyCancels = key == Named.ESCAPE && (wasHelp || !number.isEmpty());
        typed = "";
        error = "";
        printed = "";
        if (key.equals(new Key.Typed(Key.CTRL_Q))) {
            done = true;
        } else if (isTrying()) {
            if (!wasHelp) {
                pressWhileTrying(key);
            }
        } else if (!onlyCancels && !KEYS.press(key, this)) {
            typeGameNumber(key, number);
        }
    }

    private boolean isTrying() {
        return study != null && study.isTrying();
    }

    /** Letters go to the picker, since they may start a cell's name. So do Esc and Backspace while a name is typed. */
    private void pressWhileTrying(Key key) {
        try {
            boolean forPicker = key instanceof Key.Typed || !picker.typed().isEmpty();
            if (forPicker || !keysWhileTrying().press(key, this)) {
                picker.press(key);
            }
        } catch (IllegalArgumentException e) {
            error = Failure.reason(e);
        }
    }

    private void typeGameNumber(Key key, String number) {
        if (key instanceof Key.Typed digit && Character.isDigit(digit.character())) {
            typed = number.length() < MAX_DIGITS ? number + digit.character() : number;
        } else if (key == Named.BACKSPACE && !number.isEmpty()) {
            typed = number.substring(0, number.length() - 1);
        } else if (key == Named.ENTER && !number.isEmpty()) {
            goTo(Long.parseLong(number) - 1);
        }
    }

    @Override
    public boolean runCommand(char letter) {
        return keysWhileTrying().press(new Key.Typed(letter), this);
    }

    @Override
    public Rules rules() {
        return study == null ? Rules.KXO : study.game().rules();
    }

    @Override
    public void pick(Cell cell) {
        stopAnd(shown -> shown.tryMove(cell));
    }

    /** Where nothing is left to play, the game plays again from its start. */
    private void togglePlaying() {
        playing = !playing;
        if (playing && study != null && study.ply() == study.game().moves().size() && staysAtEnd()) {
            study.stepTo(0);
        }
    }

    /** A reviewed game stays on the screen at its end, since opening the next game would drop the review. */
    private boolean staysAtEnd() {
        return index + 1 == games.count() || (study != null && study.isReviewed());
    }

    private void toggleValues() {
        stopAnd(GameStudy::toggleValues);
    }

    private void printPosition() {
        stopAnd(shown -> {
            printed = shown.analyzeCommand();
            commands.add(printed);
        });
    }

    private void skipGames(int count) {
        goTo(index + count);
    }

    /** Opening the same game again would drop its review, so a key that can't move does nothing. */
    private void goTo(long wanted) {
        if (Math.max(0, Math.min(games.count() - 1, wanted)) != index) {
            open(wanted);
        }
    }

    private void step(int moves) {
        stopAnd(shown -> shown.stepTo(shown.ply() + moves));
    }

    private void stopAnd(Consumer<GameStudy> action) {
        playing = false;
        if (study != null) {
            action.accept(study);
        }
    }

    @Override
    public void draw(Canvas canvas) {
        if (ScreenBars.drawIfTooSmall(canvas)) {
            return;
        }
        List<Hint> hints = (isTrying() ? keysWhileTrying() : KEYS).hints();
        String subject =
                games.count() == 1 ? "" : "game " + Text.grouped(index + 1) + " of " + Text.grouped(games.count());
        List<String> corner = playing ? List.of(Speed.describe(delay)) : List.of();
        Area body = ScreenBars.draw(canvas, rules(), subject, corner, notice(), hints);
        if (study == null) {
            List<String> lines = GamePanel.wrap("This game can't be shown: " + faults.get(index), body.width());
            for (int row = 0; row < lines.size(); row++) {
                canvas.pen(body, row + 1).add(lines.get(row), Style.ALERT);
            }
        } else {
            Optional<Cell> cursor = isTrying() ? Optional.of(picker.cursor()) : Optional.empty();
            List<String> remarks = printed.isEmpty() ? List.of() : List.of(printed, "");
            picker.drawnAt(study.page(index + 1, cursor, remarks).draw(canvas, body));
        }
        if (helpShown) {
            Stream<Hint> whileTrying = Stream.concat(CellPicker.KEYS.help().stream(), hints.stream());
            ScreenBars.drawHelp(canvas, isTrying() ? whileTrying.toList() : help());
        }
    }

    /** The keys, and below them how far the review has searched. */
    private List<Hint> help() {
        List<Hint> rows = new ArrayList<>(KEYS.help());
        Optional.ofNullable(study).flatMap(GameStudy::reviewExtent).ifPresent(extent -> {
            List<String> lines = GamePanel.wrap(extent, HELP_TEXT_WIDTH);
            lines.forEach(line -> rows.add(new Hint(line.equals(lines.get(0)) ? "This review" : "", line)));
        });
        return rows;
    }

    private Notice notice() {
        if (!typed.isEmpty()) {
            return new Notice("Go to game " + typed + "_", Style.STRONG);
        } else if (!error.isEmpty()) {
            return new Notice(error, Style.ALERT);
        } else if (!printed.isEmpty()) {
            return new Notice("That command is also printed when you leave", Style.STRONG);
        } else if (study == null) {
            return new Notice("", Style.PLAIN);
        } else if (study.isTrying()) {
            return picker.typed().isEmpty()
                    ? new Notice(
                            "Trying from move " + study.ply() + ": Enter plays " + picker.cursor()
                                    + "; or use the arrows, a click or a cell",
                            Style.FAINT)
                    : new Notice("> " + picker.typed() + "_", Style.STRONG);
        }
        String place = "move " + study.ply() + " of " + study.game().moves().size() + (playing ? "" : ", stopped");
        String score = study.lastScore();
        return study.nextMistake()
                .map(next -> new Notice(
                        place + "; next, " + next.played().move() + " (?) is a "
                                + next.verdict().orElseThrow() + " mistake; "
                                + next.best().move() + " (*) is better",
                        Style.ALERT))
                .orElse(new Notice(place + score, Style.FAINT));
    }

    @Override
    public boolean isDone() {
        return done || wentBack;
    }
}
