package kxo.user.tools.review;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.play.PeriodicTask;
import kxo.user.viewer.Speed;
import kxo.user.viewer.ViewerModel;
import kxo.user.viewer.board.TitleBar;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.Key.Named;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.Keymap;
import kxo.user.viewer.terminal.Keymap.Hint;
import kxo.user.viewer.terminal.Page;
import kxo.user.viewer.terminal.PageStack;
import kxo.user.viewer.terminal.StatusLine;
import kxo.user.viewer.terminal.Style;
import kxo.user.viewer.terminal.TextLayout;
import org.jspecify.annotations.Nullable;

/** The page titled "review", which plays back recorded games and lets the user jump to their mistakes. */
public final class ReplayPage implements Page {
    private static final int GAMES_PER_PAGE = 100;
    private static final int MIN_DELAY = 10;
    private static final int TICKS_BETWEEN_GAMES = 3;
    private static final int HELP_TEXT_WIDTH = 58;
    static final int DEFAULT_DELAY = 400;

    /** The viewer's key that reviews the game on the screen. The daemon's games keep running. */
    public static final KeyBinding<ViewerModel> OPEN = new KeyBinding<ViewerModel>("r", "review this game")
            .withHint(4, "r", "review")
            .on("r", ReplayPage::reviewShownGame);

    public static final Keymap<ReplayPage> KEYS = new Keymap<>(List.of(
            binding("Left, Right", "step back and forward; n also steps forward")
                    .withHint(5, "←→", "step")
                    .on(Named.LEFT, page -> page.step(-1))
                    .on(Named.RIGHT, page -> page.step(1))
                    .on("n", page -> page.step(1)),
            binding("Home, End", "the start and the end of this game")
                    .on(Named.HOME, page -> page.step(-Rules.MAX_CELLS))
                    .on(Named.END, page -> page.step(Rules.MAX_CELLS)),
            binding("w", "go to where the game was lost")
                    .withHint(9, "w", "why")
                    .on("w", ReplayPage::showLosingMove),
            binding("r", "review this game: search it for mistakes").on("r", ReplayPage::showLosingMove),
            binding("[ ]", "the previous and the next mistake")
                    .withHint(6, "[ ]", "mistakes")
                    .on("[", page -> page.holdAnd(model -> model.showMistake(-1)))
                    .on("]", page -> page.holdAnd(model -> model.showMistake(1))),
            binding("v", "show the search's score for every cell")
                    .withHint(7, "v", "scores")
                    .on("v", page -> page.holdAnd(ReplayModel::toggleScores)),
            binding("t", "try other moves in a variation")
                    .withHint(8, "t", "variation")
                    .on("t", page -> page.holdAnd(model -> page.pages.push(new VariationPage(model, page.pages)))),
            binding("e", "export this position for xo-user analyze")
                    .withHint(2, "e", "export")
                    .on("e", page -> page.holdAnd(ReplayModel::exportPosition)),
            binding("Up, Down", "the previous and the next game")
                    .on(Named.UP, page -> page.goTo(page.index - 1))
                    .on(Named.BACK_TAB, page -> page.goTo(page.index - 1))
                    .on(Named.DOWN, page -> page.goTo(page.index + 1))
                    .on(Named.TAB, page -> page.goTo(page.index + 1)),
            binding("PgUp, PgDn", GAMES_PER_PAGE + " games back and forward")
                    .on(Named.PAGE_UP, page -> page.goTo(page.index - GAMES_PER_PAGE))
                    .on(Named.PAGE_DOWN, page -> page.goTo(page.index + GAMES_PER_PAGE)),
            binding("12, Enter", "go to game 12"),
            binding("Space", "hold the playback, or resume it")
                    .withHint(3, "Space", "hold")
                    .on(" ", ReplayPage::togglePlaying),
            binding("+ -", "faster, slower")
                    .withHint(1, "+/-", "speed")
                    .on("+=", page -> page.setDelay(Speed.faster(page.delay)))
                    .on("-_", page -> page.setDelay(Speed.slower(page.delay))),
            binding("q, Esc", "leave the review").withHint(10, "q", "leave")));

    /** {@code reviewsAll} reviews each game when it is opened. {@code delay} is the time per move in milliseconds. */
    record Settings(Function<Rules, AgentSpec> reviewer, boolean reviewsAll, int delay) {}

    private final GameList games;
    private final Settings settings;
    private final PageStack pages;
    private final LongConsumer onOpen;
    private final PeriodicTask ticks;
    private int delay;
    private long index;
    private @Nullable ReplayModel model;
    private int ticksSinceLastMove;
    private boolean playing = true;

    /** Opens the game at index {@code first}. {@code onOpen} receives the index of each game that is opened. */
    ReplayPage(GameList games, long first, Settings settings, PageStack pages, LongConsumer onOpen) {
        this.games = games;
        this.settings = settings;
        this.pages = pages;
        this.onOpen = onOpen;
        ticks = new PeriodicTask(pages.loop(), this::tick);
        open(first);
        setDelay(settings.delay());
    }

    /** Creates a page that reviews one game. The page shows the final position until the losing move has been found. */
    public static ReplayPage reviewing(GameRecord game, PageStack pages) {
        Settings settings = new Settings(Reviewer::defaultAgent, true, DEFAULT_DELAY);
        ReplayPage page = new ReplayPage(GameList.of(game), 0, settings, pages, index -> {});
        page.step(game.moves().size());
        page.showLosingMove();
        return page;
    }

    private static void reviewShownGame(ViewerModel viewer) {
        Optional<GameRecord> game =
                viewer.shownGame().filter(shown -> !shown.moves().isEmpty());
        if (game.isPresent()) {
            viewer.pages().push(reviewing(game.get(), viewer.pages()));
        } else {
            viewer.pages().showNote("This game has no move to review yet");
        }
    }

    void showLosingMove() {
        holdAnd(ReplayModel::showLosingMove);
    }

    @Override
    public void closed() {
        shown().ifPresent(ReplayModel::stopSearching);
        ticks.stop();
    }

    private Optional<ReplayModel> shown() {
        return Optional.ofNullable(model);
    }

    private void setDelay(int millis) {
        delay = millis;
        ticks.start(Duration.ofMillis(Math.max(MIN_DELAY, delay)));
    }

    private void open(long wanted) {
        index = games.clampIndex(wanted);
        onOpen.accept(index);
        ticksSinceLastMove = 0;
        shown().ifPresent(ReplayModel::stopSearching);
        model = games.game(index)
                .map(game -> new ReplayModel(game, settings.reviewer().apply(game.rules()), pages))
                .orElse(null);
        if (settings.reviewsAll()) {
            shown().ifPresent(ReplayModel::startReview);
        }
    }

    private void tick() {
        if (!playing) {
            return;
        }
        if (model != null && model.ply() < model.game.moves().size()) {
            model.stepTo(model.ply() + 1);
        } else if (staysAtEnd()) {
            playing = false;
        } else if (++ticksSinceLastMove > TICKS_BETWEEN_GAMES) {
            open(index + 1);
        }
    }

    private static KeyBinding<ReplayPage> binding(String keys, String meaning) {
        return new KeyBinding<>(keys, meaning);
    }

    @Override
    public boolean press(Key key) {
        return KEYS.press(key, this) || GameNumberPrompt.openIfDigit(key, pages, this::goTo);
    }

    /** Pauses or resumes the playback. If the playback has reached its end, the current game starts again. */
    private void togglePlaying() {
        playing = !playing;
        if (playing && model != null && model.ply() == model.game.moves().size() && staysAtEnd()) {
            model.stepTo(0);
        }
    }

    private boolean staysAtEnd() {
        // Playback stops after the last game. It also stops after a reviewed game, so that the review is not discarded.
        return index + 1 == games.count || (model != null && model.isReviewStarted());
    }

    /** Opens another game. Does nothing if that game is already open, because reopening it would discard its review. */
    private void goTo(long wanted) {
        if (games.clampIndex(wanted) != index) {
            open(wanted);
        }
    }

    private void step(int moves) {
        holdAnd(shown -> shown.stepTo(shown.ply() + moves));
    }

    private void holdAnd(Consumer<ReplayModel> action) {
        playing = false;
        shown().ifPresent(action);
    }

    @Override
    public List<Hint> hints() {
        return KEYS.hints();
    }

    @Override
    public void draw(Canvas canvas) {
        Rules rules = model == null ? Rules.KXO : model.game.rules();
        String place = " · game " + Text.grouped(index + 1) + " of " + Text.grouped(games.count);
        String subject = "review" + (games.count == 1 ? "" : place);
        List<String> corner = playing ? List.of(Speed.describe(delay)) : List.of();
        status().draw(canvas);
        Area body = TitleBar.draw(canvas, rules, subject, corner);
        if (model == null) {
            String error = "This game can't be shown: " + games.errors().get(index);
            canvas.putLines(body.skipRows(1), TextLayout.wrap(error, body.width()), Style.ALERT);
        } else {
            model.view(Optional.empty()).draw(canvas, body);
        }
    }

    @Override
    public List<Hint> help() {
        List<Hint> rows = new ArrayList<>(KEYS.help());
        shown().flatMap(ReplayModel::reviewCoverage).ifPresent(coverage -> {
            List<String> lines = TextLayout.wrap(coverage, HELP_TEXT_WIDTH);
            lines.forEach(line -> rows.add(new Hint(line.equals(lines.get(0)) ? "This review" : "", line)));
        });
        return rows;
    }

    private StatusLine status() {
        if (model == null) {
            return new StatusLine("", Style.PLAIN);
        }
        String progress = "move " + model.ply() + " of " + model.game.moves().size() + (playing ? "" : ", held");
        ReviewedMove next = model.nextMistake().orElse(null);
        if (next == null) {
            return new StatusLine(progress + model.lastScore(), Style.FAINT);
        }
        String played = next.played().move() + " (?) is a " + next.verdict().orElseThrow() + " mistake";
        return new StatusLine(
                progress + "; next, " + played + "; " + next.best().move() + " (*) is better", Style.ALERT);
    }
}
