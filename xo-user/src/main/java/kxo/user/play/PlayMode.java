package kxo.user.play;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.play.Owner;
import kxo.user.console.Stdout;
import kxo.user.review.Advisers;
import kxo.user.review.CellPicker;
import kxo.user.review.ReplayMode;
import kxo.user.review.Reviewer;
import kxo.user.screen.Area;
import kxo.user.screen.Binding;
import kxo.user.screen.Canvas;
import kxo.user.screen.CellLabel;
import kxo.user.screen.EventLoop;
import kxo.user.screen.GamePage;
import kxo.user.screen.GamePanel;
import kxo.user.screen.Key;
import kxo.user.screen.Key.Named;
import kxo.user.screen.Keymap;
import kxo.user.screen.Keymap.Hint;
import kxo.user.screen.Mode;
import kxo.user.screen.Overlay;
import kxo.user.screen.Screen;
import kxo.user.screen.ScreenBars;
import kxo.user.screen.ScreenBars.Notice;
import kxo.user.screen.Style;
import org.jspecify.annotations.Nullable;

/** Drives a {@link Session} on the screen, and opens the review of a game that is over. */
public final class PlayMode implements Mode, CellPicker.Target {
    private final Session session;
    private final Advisers advisers;
    private final Owner loop;
    private final CellPicker picker;
    private final List<String> analyzeCommands = new ArrayList<>();
    private @Nullable ReplayMode review;
    private @Nullable Action awaitingYes;
    private String error = "";
    private boolean helpShown;
    private boolean done;

    PlayMode(Session session, Advisers advisers, Owner loop) {
        this.loop = loop;
        this.session = session;
        this.advisers = advisers;
        picker = new CellPicker(this, session.board().position().rules());
    }

    /** Shows a session until it ends. Then prints the {@code analyze} commands that the person asked for in reviews. */
    static void run(Session session, EventLoop loop, boolean ascii, Stdout out) throws IOException {
        PlayMode mode = new PlayMode(session, Advisers.on(loop, Reviewer::defaultAgent), loop);
        loop.run(mode, new Screen(ascii));
        mode.leave().forEach(out::line);
    }

    @Override
    public List<String> leave() {
        closeReview();
        return analyzeCommands;
    }

    @Override
    public void press(Key key) {
        boolean wasHelp = helpShown;
        helpShown = key.equals(Keymap.HELP) && !wasHelp && review == null;
        error = "";
        try {
            if (key.isOneOf("" + Key.CTRL_Q + Key.CTRL_D)) {
                done = true;
            } else if (review != null) {
                review.press(key);
                if (review.isDone()) {
                    closeReview();
                }
            } else if (awaitingYes != null) {
                answer(awaitingYes, key);
            } else if (!reviewKey(canReview()).press(key, this) && (key instanceof Key.Typed || !wasHelp)) {
                picker.press(key);
            }
        } catch (IllegalArgumentException e) {
            error = Failure.reason(e);
        }
    }

    private boolean canReview() {
        return session.result().filter(game -> game.result().isOver()).isPresent();
    }

    /** The review's key acts only after a game. No cell is typed then, so the key never waits for Enter. */
    private static Keymap<PlayMode> reviewKey(boolean afterGame) {
        Binding<PlayMode> row = new Binding<>("w", "after a game: review it, and see why it was lost");
        return new Keymap<>(List.of(afterGame ? row.withHint(7, "w", "why").on("w", PlayMode::openReview) : row));
    }

    private static Keymap<PlayMode> letters(Set<Action> actions, Rules rules) {
        return new Keymap<>(
                actions.stream().map(action -> action.binding(rules)).toList());
    }

    private static List<Hint> help(Set<Action> actions, Rules rules) {
        List<Hint> own = reviewKey(false).plus(letters(actions, rules)).help();
        return Stream.concat(CellPicker.KEYS.help().stream(), own.stream()).toList();
    }

    /** The list of keys on the default board, for the manual. */
    public static List<Hint> help(boolean asGuest) {
        return help(asGuest ? GuestSession.ACTIONS : EnumSet.allOf(Action.class), Rules.KXO);
    }

    @Override
    public Rules rules() {
        return session.board().position().rules();
    }

    @Override
    public void pick(Cell cell) {
        session.play(cell);
    }

    @Override
    public boolean runCommand(char letter) {
        return letters(session.actions(), rules()).press(new Key.Typed(letter), this);
    }

    void request(Action action) {
        if (!action.question.isEmpty() && session.isUnderWay()) {
            awaitingYes = action;
        } else {
            act(action);
        }
    }

    /** Other keys leave the question open, so that the rest of a mistyped cell does nothing either. */
    private void answer(Action action, Key key) {
        if (key.isOneOf("yYnN") || key == Named.ENTER || key == Named.ESCAPE) {
            awaitingYes = null;
        }
        if (key.isOneOf("yY")) {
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

    private void openReview() {
        review = ReplayMode.reviewing(session.result().orElseThrow(), advisers, loop);
    }

    private void closeReview() {
        if (review != null) {
            analyzeCommands.addAll(review.leave());
            review = null;
        }
    }

    @Override
    public void draw(Canvas canvas) {
        if (review != null) {
            review.draw(canvas);
            return;
        }
        if (ScreenBars.drawIfTooSmall(canvas)) {
            return;
        }
        List<String> corner = session.timeLeft().stream()
                .map(left -> Math.max(0, left.toSeconds()) + " s left")
                .toList();
        List<Hint> hints =
                letters(session.actions(), rules()).plus(reviewKey(canReview())).hints();
        Area body = ScreenBars.draw(
                canvas,
                rules(),
                session.isSeated() ? "you are " + session.side() : "no game yet",
                corner,
                notice(),
                hints);
        if (session.isSeated()) {
            picker.drawnAt(page().draw(canvas, body));
        } else {
            drawWaiting(canvas, body);
        }
        if (helpShown) {
            ScreenBars.drawHelp(canvas, help(session.actions(), rules()));
        }
    }

    /** A board would have to guess who is O and who starts. */
    private void drawWaiting(Canvas canvas, Area body) {
        List<String> lines = Stream.concat(
                        session.remarks().stream(),
                        Stream.of("The board appears at your first turn. The other player may start."))
                .flatMap(paragraph -> GamePanel.wrap(paragraph, body.width()).stream())
                .toList();
        for (int row = 0; row < lines.size(); row++) {
            canvas.pen(body, 1 + row).add(lines.get(row));
        }
    }

    private GamePage page() {
        Optional<GameRecord> result = session.result();
        return new GamePage(
                session.board(),
                result,
                Optional.empty(),
                result.isPresent() ? Optional.empty() : Optional.of(picker.cursor()),
                Overlay.NONE.plus(
                        session.hint().map(cell -> Map.of(cell, CellLabel.HINT)).orElse(Map.of())),
                Optional.empty(),
                Optional.empty(),
                session.remarks());
    }

    private Notice notice() {
        if (awaitingYes != null) {
            return new Notice(session.question(awaitingYes) + " y or n", Style.BANNER);
        }
        if (!error.isEmpty()) {
            return new Notice(error, Style.ALERT);
        }
        if (!picker.typed().isEmpty()) {
            return new Notice(session.side() + "> " + picker.typed() + "_", Style.STRONG);
        }
        return session.status()
                .orElse(new Notice(
                        "Your move: arrows and Enter, a click, or a cell such as " + picker.cursor(), Style.FAINT));
    }

    /** An open review stays on the screen even if the session ends meanwhile. */
    @Override
    public boolean isDone() {
        return done || (session.isOver() && review == null);
    }
}
