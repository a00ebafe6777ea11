package kxo.user.review;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.play.Owner;
import kxo.user.screen.Area;
import kxo.user.screen.Canvas;
import kxo.user.screen.Key;
import kxo.user.screen.Mode;
import kxo.user.screen.Screen;
import kxo.user.screen.ScreenBars;
import kxo.user.screen.ScreenBars.Hint;
import kxo.user.screen.ScreenBars.Notice;
import kxo.user.screen.ScreenLoop;
import kxo.user.screen.Speed;
import kxo.user.screen.Style;
import org.jspecify.annotations.Nullable;

/** A list of games on the screen, and the keys that go through them. */
public final class ReplayMode implements Mode, CellPicker.Target {
    private static final List<Hint> KEYS = List.of(
            new Hint("+/-", "speed"),
            new Hint("Space", "play/stop"),
            new Hint("↑↓", "game"),
            new Hint("a", "print"),
            new Hint("←→", "step"),
            new Hint("[ ]", "mistakes"),
            new Hint("v", "values"),
            new Hint("t", "try"),
            new Hint("w", "why"),
            new Hint("q", "leave"),
            new Hint("?", "keys"));
    public static final List<Hint> HELP = List.of(
            new Hint("Left, Right", "step back and forward"),
            new Hint("Home, End", "the start and the end of this game"),
            new Hint("w", "review this game, and go to where it was lost"),
            new Hint("[ ]", "the previous and the next mistake"),
            new Hint("v", "show the value of every cell"),
            new Hint("t", "try other moves; Backspace takes one back, and Esc all"),
            new Hint("a", "print this position for xo-user analyze"),
            new Hint("Up, Down", "the previous and the next game"),
            new Hint("PgUp, PgDn", "100 games back and forward"),
            new Hint("12, Enter", "go to game 12"),
            new Hint("Space", "play or stop"),
            new Hint("+ -", "faster, slower"),
            new Hint("q, Ctrl+C", "leave"));
    private static final int PAGE = 100;
    private static final int MAX_DIGITS = 12;
    private static final int MIN_DELAY = 10;

    /** Ticks for which a finished game stays up. */
    private static final int LINGER = 3;

    /** What is left to say when the screen has closed. */
    public record Leavings(List<String> commands, List<String> faults) {}

    /** How a replay starts: at this game, reviewing each or not, at so many milliseconds a move. */
    public record Start(long index, boolean review, int delay) {}

    private final GameList games;
    private final Advisers advisers;
    private final boolean reviewsAll;
    private final CellPicker picker = new CellPicker(this, Rules.KXO);
    private final NavigableMap<Long, String> faults = new TreeMap<>();
    private final Set<String> commands = new LinkedHashSet<>();
    private int delay;
    private long index;
    private @Nullable GameStudy study;
    private int lingered;
    private boolean playing = true;
    private String typed = "";
    private String complaint = "";
    private String printed = "";
    private boolean helpShown;
    private boolean done;

    ReplayMode(GameList games, Advisers advisers, Start start) {
        this.games = games;
        this.advisers = advisers;
        reviewsAll = start.review();
        delay = start.delay();
        open(start.index());
    }

    /** The review of one game, which stands at its end until it is known where it was lost. */
    public static ReplayMode reviewing(GameRecord game, Advisers advisers) {
        ReplayMode mode = new ReplayMode(GameList.of(game), advisers, new Start(0, true, 0));
        mode.press(Key.Named.END);
        mode.press(new Key.Typed('w'));
        return mode;
    }

    /** Shows the games until the person leaves. */
    public static Leavings run(GameList games, Function<Rules, AgentSpec> agent, Start start, boolean ascii)
            throws IOException {
        ScreenLoop loop = new ScreenLoop();
        ReplayMode mode = new ReplayMode(games, Advisers.on(loop, agent), start);
        mode.keepTicking(loop);
        loop.run(mode, new Screen(ascii, true));
        return mode.leave();
    }

    public Leavings leave() {
        advisers.cancel();
        return new Leavings(List.copyOf(commands), List.copyOf(faults.values()));
    }

    private void keepTicking(Owner loop) {
        loop.schedule(
                () -> {
                    tick();
                    keepTicking(loop);
                },
                TimeUnit.MILLISECONDS.toNanos(Math.max(MIN_DELAY, delay)));
    }

    private void open(long wanted) {
        index = Math.max(0, Math.min(games.count() - 1, wanted));
        lingered = 0;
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

    /** A game that is being reviewed stays up, since its review would go with it. */
    void tick() {
        if (!playing) {
            return;
        }
        if (study != null && study.ply() < study.game().moves().size()) {
            study.stepTo(study.ply() + 1);
        } else if (index + 1 == games.count() || (study != null && study.isReviewed())) {
            playing = false;
        } else if (++lingered > LINGER) {
            open(index + 1);
        }
    }

    @Override
    public void press(Key key) {
        boolean wasHelp = helpShown;
        helpShown = key.equals(new Key.Typed('?')) && !wasHelp;
        String number = typed;
        typed = "";
        complaint = "";
        printed = "";
        if (key.equals(new Key.Typed(Key.CTRL_Q))) {
            done = true;
        } else if (study != null && study.isTrying()) {
            if (!wasHelp) {
                pressWhileTrying(key, study);
            }
        } else if (key instanceof Key.Named named) {
            press(named, number);
        } else if (key instanceof Key.Typed character) {
            type(Character.toLowerCase(character.character()), number);
        }
    }

    private void pressWhileTrying(Key key, GameStudy shown) {
        try {
            if (key == Key.Named.ESCAPE && picker.typed().isEmpty()) {
                shown.stopTrying();
            } else if (key == Key.Named.BACKSPACE && picker.typed().isEmpty()) {
                shown.takeBack();
            } else {
                picker.press(key);
            }
        } catch (IllegalArgumentException e) {
            complaint = Failure.reason(e);
        }
    }

    private void type(char character, String number) {
        switch (character) {
            case ' ', 'p', Key.CTRL_P -> playing = !playing;
            case 'n' -> step(1);
            case '+', '=' -> delay = Speed.faster(delay);
            case '-', '_' -> delay = Speed.slower(delay);
            case 'w' -> stopAnd(GameStudy::showLoss);
            case '[' -> stopAnd(shown -> shown.showMistake(-1));
            case ']' -> stopAnd(shown -> shown.showMistake(1));
            case 't' -> stopAnd(shown -> shown.startTrying(picker::moveTo));
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' ->
                typed = number.length() < MAX_DIGITS ? number + character : number;
            default -> command(character).ifPresent(Runnable::run);
        }
    }

    /** These also work while moves are tried. */
    @Override
    public Optional<Runnable> command(char letter) {
        return switch (letter) {
            case 'v' -> Optional.of(() -> stopAnd(GameStudy::toggleValues));
            case 'a' ->
                Optional.of(() -> stopAnd(shown -> {
                    printed = shown.analyzeCommand();
                    commands.add(printed);
                }));
            case 'q' -> Optional.of(() -> done = true);
            default -> Optional.empty();
        };
    }

    @Override
    public Rules rules() {
        return study == null ? Rules.KXO : study.game().rules();
    }

    @Override
    public void pick(Cell cell) {
        stopAnd(shown -> shown.tryMove(cell));
    }

    private void press(Key.Named key, String number) {
        switch (key) {
            case RIGHT -> step(1);
            case LEFT -> step(-1);
            case HOME -> step(-Rules.MAX_CELLS);
            case END -> step(Rules.MAX_CELLS);
            case DOWN, TAB -> goTo(index + 1);
            case UP, BACK_TAB -> goTo(index - 1);
            case PAGE_DOWN -> goTo(index + PAGE);
            case PAGE_UP -> goTo(index - PAGE);
            case BACKSPACE -> typed = number.substring(0, Math.max(0, number.length() - 1));
            case ENTER -> goTo(number.isEmpty() ? index : Long.parseLong(number) - 1);
            case ESCAPE -> {}
        }
    }

    /** A key that leads nowhere must not throw a review away. */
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
        if (ScreenBars.refusesSize(canvas)) {
            return;
        }
        boolean trying = study != null && study.isTrying();
        Area body = ScreenBars.draw(
                canvas,
                rules(),
                "game " + Text.grouped(index + 1) + " of " + Text.grouped(games.count()),
                playing ? List.of(Speed.describe(delay)) : List.of(),
                notice(),
                trying ? keysWhileTrying() : KEYS);
        if (study == null) {
            ScreenBars.drawText(canvas, body, "This game can't be shown: " + faults.get(index));
        } else {
            picker.drawnAt(study.page(
                            index + 1,
                            trying ? Optional.of(picker.cursor()) : Optional.empty(),
                            printed.isEmpty() ? List.of() : List.of(printed, ""))
                    .draw(canvas, body));
        }
        if (helpShown) {
            ScreenBars.drawHelp(
                    canvas,
                    trying
                            ? Stream.concat(CellPicker.HELP.stream(), keysWhileTrying().stream())
                                    .toList()
                            : HELP);
        }
    }

    private List<Hint> keysWhileTrying() {
        return List.of(
                new Hint(CellPicker.keyName('a', rules()), "print"),
                new Hint(CellPicker.keyName('v', rules()), "values"),
                new Hint("Backspace", "undo"),
                new Hint("Esc", "back to the game"),
                new Hint("?", "keys"));
    }

    private Notice notice() {
        if (!typed.isEmpty()) {
            return new Notice("Go to game " + typed + "_", Style.STRONG);
        } else if (!complaint.isEmpty()) {
            return new Notice(complaint, Style.ALERT);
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
        return done;
    }
}
