package kxo.user.play;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kxo.base.Failure;
import kxo.base.Threads;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.play.SearchThreads;
import kxo.record.HistoryText;
import kxo.user.console.Stdout;
import kxo.user.play.Session.Action;
import kxo.user.review.Advisers;
import kxo.user.review.CellPicker;
import kxo.user.review.ReplayMode;
import kxo.user.review.Reviewer;
import kxo.user.screen.Area;
import kxo.user.screen.Canvas;
import kxo.user.screen.Key;
import kxo.user.screen.Mode;
import kxo.user.screen.Screen;
import kxo.user.screen.ScreenBars;
import kxo.user.screen.ScreenBars.Hint;
import kxo.user.screen.ScreenBars.Notice;
import kxo.user.screen.ScreenLoop;
import kxo.user.screen.Style;
import org.jspecify.annotations.Nullable;

/** A {@link Session} on the screen: its keys, and the review of a game that is over. */
public final class PlayMode implements Mode, CellPicker.Target {
    /** Those that the key line shows. It drops the first where room is short. */
    private static final List<Action> KEY_LINE =
            List.of(Action.RESIGN, Action.LEVEL, Action.UNDO, Action.HINT, Action.NEW, Action.QUIT);

    private static final Key WHY = new Key.Typed('w');

    private final Session session;
    private final Advisers advisers;
    private final CellPicker picker;
    private final List<String> commands = new ArrayList<>();
    private @Nullable ReplayMode review;
    private String complaint = "";
    private @Nullable Action awaitingYes;
    private boolean helpShown;
    private boolean done;

    PlayMode(Session session, Advisers advisers) {
        this.session = session;
        this.advisers = advisers;
        picker = new CellPicker(this, session.rules());
    }

    /** Plays until the person leaves, and then prints the last game's moves. */
    public static void run(PlayTerms terms, boolean ascii, Stdout out) throws IOException {
        ScreenLoop loop = new ScreenLoop();
        try (SearchThreads pool = new SearchThreads(1);
                PlaySession session = new PlaySession(terms, loop, pool, Threads.background("advice"))) {
            show(session, loop, ascii, out);
            if (!session.game().moves().isEmpty()) {
                out.line(HistoryText.of(session.game().record()));
            }
        }
    }

    /** Shows a session until it ends, and then prints the positions that were asked for in its reviews. */
    static void show(Session session, ScreenLoop loop, boolean ascii, Stdout out) throws IOException {
        PlayMode mode = new PlayMode(session, Advisers.on(loop, Reviewer::defaultAgent));
        loop.run(mode, new Screen(ascii, true));
        mode.closeReview();
        mode.commands.forEach(out::line);
    }

    private void closeReview() {
        if (review != null) {
            commands.addAll(review.leave().commands());
            review = null;
        }
    }

    @Override
    public void press(Key key) {
        boolean wasHelp = helpShown;
        helpShown = key.equals(new Key.Typed('?')) && !wasHelp && review == null;
        complaint = "";
        try {
            if (key.equals(new Key.Typed(Key.CTRL_Q)) || key.equals(new Key.Typed(Key.CTRL_D))) {
                done = true;
            } else if (review != null) {
                review.press(key);
                if (review.isDone()) {
                    closeReview();
                }
            } else if (awaitingYes != null) {
                answer(key, awaitingYes);
            } else if (key.equals(WHY) && session.finishedGame().isPresent()) {
                review = ReplayMode.reviewing(session.finishedGame().get(), advisers);
            } else if (key instanceof Key.Typed || !wasHelp) {
                picker.press(key);
            }
        } catch (IllegalArgumentException e) {
            complaint = Failure.reason(e);
        }
    }

    @Override
    public Rules rules() {
        return session.rules();
    }

    @Override
    public void pick(Cell cell) {
        session.play(cell);
    }

    @Override
    public Optional<Runnable> command(char letter) {
        return session.actions().stream()
                .filter(action -> action.letter == letter)
                .findAny()
                .map(action -> () -> request(action));
    }

    private void request(Action action) {
        if (!action.question.isEmpty() && session.isUnderWay()) {
            awaitingYes = action;
        } else {
            act(action);
        }
    }

    /** Other keys leave the question open, so that the rest of a mistyped cell does nothing either. */
    private void answer(Key key, Action action) {
        char typedLetter = key instanceof Key.Typed character ? Character.toLowerCase(character.character()) : ' ';
        if (typedLetter == 'y' || typedLetter == 'n' || key == Key.Named.ENTER || key == Key.Named.ESCAPE) {
            awaitingYes = null;
        }
        if (typedLetter == 'y') {
            act(action);
        }
    }

    private void act(Action action) {
        if (action == Action.QUIT) {
            done = true;
        } else {
            session.act(action);
        }
    }

    @Override
    public void draw(Canvas canvas) {
        if (review != null) {
            review.draw(canvas);
            return;
        }
        if (ScreenBars.refusesSize(canvas)) {
            return;
        }
        List<Hint> keys = new ArrayList<>();
        KEY_LINE.stream()
                .filter(session.actions()::contains)
                .forEach(action -> keys.add(hint(action, action.brief, rules())));
        session.finishedGame().ifPresent(game -> keys.add(new Hint("w", "why")));
        keys.add(new Hint("?", "keys"));
        Area body = ScreenBars.draw(canvas, rules(), "you are " + session.side(), session.corner(), notice(), keys);
        picker.drawnAt(session.page(picker.cursor()).draw(canvas, body));
        if (helpShown) {
            ScreenBars.drawHelp(canvas, help(session.actions(), rules()));
        }
    }

    /** The list of keys on the usual board, for a guest or for a game here. */
    public static List<Hint> keys(boolean asGuest) {
        return help(asGuest ? GuestSession.ACTIONS : EnumSet.allOf(Action.class), Rules.KXO);
    }

    private static List<Hint> help(Set<Action> actions, Rules rules) {
        List<Hint> keys = new ArrayList<>(CellPicker.HELP);
        keys.add(new Hint("w", "after a game: review it, and see why it was lost"));
        actions.forEach(action -> keys.add(hint(action, action.help, rules)));
        return keys;
    }

    private static Hint hint(Action action, String words, Rules rules) {
        return new Hint(CellPicker.keyName(action.letter, rules), words);
    }

    private Notice notice() {
        if (awaitingYes != null) {
            return new Notice(awaitingYes.question + " y or n", Style.BANNER);
        }
        if (!complaint.isEmpty()) {
            return new Notice(complaint, Style.ALERT);
        }
        if (!picker.typed().isEmpty()) {
            return new Notice(session.side() + "> " + picker.typed() + "_", Style.STRONG);
        }
        return session.status()
                .orElse(new Notice(
                        "Your move: arrows and Enter, a click, or a cell such as " + picker.cursor(), Style.FAINT));
    }

    /** A review outlasts its session. */
    @Override
    public boolean isDone() {
        return done || (session.isOver() && review == null);
    }
}
