package kxo.user.tools.play;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kxo.base.Lists;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.user.console.Stdout;
import kxo.user.tools.review.ReplayPage;
import kxo.user.viewer.board.CellPicker;
import kxo.user.viewer.board.GameHeader;
import kxo.user.viewer.board.GamePanel;
import kxo.user.viewer.board.GameView;
import kxo.user.viewer.board.Overlay;
import kxo.user.viewer.board.TitleBar;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.ConfirmPrompt;
import kxo.user.viewer.terminal.EventLoop;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.Keymap;
import kxo.user.viewer.terminal.Keymap.Hint;
import kxo.user.viewer.terminal.Page;
import kxo.user.viewer.terminal.PageStack;
import kxo.user.viewer.terminal.Screen;
import kxo.user.viewer.terminal.StatusLine;
import kxo.user.viewer.terminal.Style;
import kxo.user.viewer.terminal.TextLayout;

/** The page on which the user plays the games of a {@link Session}. After a game, the page can open a review. */
public final class PlayPage implements Page, CellPicker.Target {
    private final Session session;
    private final PageStack pages;
    private final Runnable onClose;
    private final CellPicker picker;

    PlayPage(Session session, PageStack pages, Runnable onClose) {
        this.session = session;
        this.pages = pages;
        this.onClose = onClose;
        picker = new CellPicker(this, session.board().position().rules());
    }

    /** Shows a session until it ends. Then prints any {@code analyze} commands that the user exported from a review. */
    static void run(Session session, EventLoop loop, boolean ascii, Stdout out) throws IOException {
        PageStack pages = new PageStack(loop);
        pages.push(new PlayPage(session, pages, () -> {}));
        loop.run(pages, new Screen(ascii));
        pages.exitLines().forEach(out::line);
    }

    @Override
    public boolean press(Key key) {
        if (key.isOneOf("" + Key.CTRL_D)) {
            pages.close(this);
            return true;
        }
        if (session.result().isPresent()) {
            // Enter must start a new game, even if the picker has been refusing Enter since a mistyped cell name.
            picker.forgetDroppedInput();
        }
        return reviewKeys(canReview()).press(key, this) || picker.press(key);
    }

    @Override
    public void leave(PageStack stack) {
        request(Action.LEAVE);
    }

    @Override
    public void closed() {
        onClose.run();
    }

    private boolean canReview() {
        return session.result().filter(game -> game.result().isOver()).isPresent();
    }

    /** Returns the keys that open the review. If {@code afterGame} is false, the keys are listed but do nothing. */
    private static Keymap<PlayPage> reviewKeys(boolean afterGame) {
        KeyBinding<PlayPage> review = new KeyBinding<>("r", "after a game: open the review");
        KeyBinding<PlayPage> why = new KeyBinding<>("w", "after a game: go to where the game was lost");
        if (afterGame) {
            review = review.withHint(7, "r", "review").on("r", PlayPage::openReview);
            why = why.withHint(6, "w", "why").on("w", PlayPage::openReview);
        }
        return new Keymap<>(List.of(review, why));
    }

    /** Returns this page's key bindings for the default 4x4 board, without the keys of the {@link CellPicker}. */
    public static Keymap<PlayPage> keys() {
        return reviewKeys(true).plus(actionKeys(EnumSet.allOf(Action.class), Rules.KXO));
    }

    private static Keymap<PlayPage> actionKeys(Set<Action> actions, Rules rules) {
        return new Keymap<>(
                actions.stream().map(action -> action.binding(rules)).toList());
    }

    private static List<Hint> help(Set<Action> actions, Rules rules) {
        List<Hint> own = reviewKeys(false).plus(actionKeys(actions, rules)).help();
        return Lists.concat(CellPicker.KEYS.help(), own);
    }

    @Override
    public List<Hint> help() {
        return help(session.actions(), rules());
    }

    /** Returns the help for each key, as it applies to the default 4x4 board. The manual page uses this list. */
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
    public boolean runCommand(Key key) {
        return actionKeys(session.actions(), rules()).press(key, this);
    }

    void request(Action action) {
        // Confirm a resignation even before the first move, because a new user may press x to try to place an X.
        boolean losesGame = session.isInProgress()
                || (action == Action.RESIGN && session.result().isEmpty() && session.hasGame());
        if (!action.question.isEmpty() && losesGame) {
            pages.push(new ConfirmPrompt(pages, session.question(action), () -> act(action)));
        } else {
            act(action);
        }
    }

    private void act(Action action) {
        if (action == Action.LEAVE) {
            pages.close(this);
        } else {
            session.act(action);
        }
    }

    private void openReview() {
        pages.push(ReplayPage.reviewing(session.result().orElseThrow(), pages));
    }

    @Override
    public List<Hint> hints() {
        Keymap<PlayPage> actions = actionKeys(session.actions(), rules());
        return actions.plus(reviewKeys(canReview())).hints();
    }

    @Override
    public void draw(Canvas canvas) {
        List<String> corner = session.timeLeft().stream()
                .map(left -> Math.max(0, left.toSeconds()) + " s left")
                .toList();
        status().draw(canvas);
        String subject = session.pageName() + " · " + (session.hasGame() ? "you are " + session.side() : "no game yet");
        Area body = TitleBar.draw(canvas, rules(), subject, corner);
        if (session.hasGame()) {
            picker.drawnAt(view().draw(canvas, body));
        } else {
            // The board can't be drawn yet, because the user's mark and the first player are unknown.
            String waiting = "The board appears at your first turn. The other player may start.";
            List<String> lines = TextLayout.wrap(Lists.plus(session.remarks(), waiting), body.width());
            canvas.putLines(body.skipRows(1), lines, Style.PLAIN);
        }
    }

    private GameView view() {
        Optional<GameRecord> result = session.result();
        Optional<Cell> cursor = result.isPresent() ? Optional.empty() : Optional.of(picker.cursor());
        Overlay hint = session.hint().map(Overlay::ofBestMove).orElse(Overlay.NONE);
        GameHeader header = new GameHeader(session.board(), result, result.isPresent());
        return new GameView(session.board(), cursor, hint, new GamePanel(header, Optional.empty(), session.remarks()));
    }

    private StatusLine status() {
        if (!picker.typed().isEmpty()) {
            return new StatusLine(session.side() + "> " + picker.typed() + "_", Style.STRONG);
        }
        String prompt = "Your move: arrows and Enter, a click, or a cell such as " + picker.cursor();
        return session.status().orElse(new StatusLine(prompt, Style.FAINT));
    }

    @Override
    public boolean isOver() {
        return session.isOver();
    }
}
