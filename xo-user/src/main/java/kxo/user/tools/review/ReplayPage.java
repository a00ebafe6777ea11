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

/** The page named "review". It plays back a list of games, and lets the person step through each game and find its mistakes. */
public final class ReplayPage implements Page {
    private static final int PAGE = 100;

    private static final int MIN_DELAY = 10;

    private static final int TICKS_BETWEEN_GAMES = 3;
    private static final int HELP_TEXT_WIDTH = 58;
    static final int DEFAULT_DELAY = 400;

    public static final Keymap<ReplayPage> KEYS = new Keymap<>(List.of(
            row("Left, Right", "step back and forward; n also steps forward")
                    .withHint(5, "←→", "step")
                    .on(Named.LEFT, page -> page.step(-1))
                    .on(Named.RIGHT, page -> page.step(1))
                    .on("n", page -> page.step(1)),
            row("Home, End", "the start and the end of this game")
                    .on(Named.HOME, page -> page.step(-Rules.MAX_CELLS))
                    .on(Named.END, page -> page.step(Rules.MAX_CELLS)),
            row("w", "go to where the game was lost").withHint(9, "w", "why").on("w", ReplayPage::showLoss),
            row("r", "review this game: search it for mistakes").on("r", ReplayPage::showLoss),
            row("[ ]", "the previous and the next mistake")
                    .withHint(6, "[ ]", "mistakes")
                    .on("[", page -> page.stopAnd(study -> study.showMistake(-1)))
                    .on("]", page -> page.stopAnd(study -> study.showMistake(1))),
            row("v", "show the search's score for every cell")
                    .withHint(7, "v", "scores")
                    .on("v", page -> page.stopAnd(ReplayModel::toggleValues)),
            row("t", "try other moves in a variation")
                    .withHint(8, "t", "variation")
                    .on("t", page -> page.stopAnd(study -> page.pages.push(new VariationPage(study, page.pages)))),
            row("e", "export this position for xo-user analyze")
                    .withHint(2, "e", "export")
                    .on("e", page -> page.stopAnd(ReplayModel::printCommand)),
            row("Up, Down", "the previous and the next game")
                    .on(Named.UP, page -> page.skipGames(-1))
                    .on(Named.BACK_TAB, page -> page.skipGames(-1))
                    .on(Named.DOWN, page -> page.skipGames(1))
                    .on(Named.TAB, page -> page.skipGames(1)),
            row("PgUp, PgDn", PAGE + " games back and forward")
                    .on(Named.PAGE_UP, page -> page.skipGames(-PAGE))
                    .on(Named.PAGE_DOWN, page -> page.skipGames(PAGE)),
            row("12, Enter", "go to game 12"),
            row("Space", "hold the playback, or resume it")
                    .withHint(3, "Space", "hold")
                    .on(" ", ReplayPage::togglePlaying),
            row("+ -", "faster, slower")
                    .withHint(1, "+/-", "speed")
                    .on("+=", page -> page.setDelay(Speed.faster(page.delay)))
                    .on("-_", page -> page.setDelay(Speed.slower(page.delay))),
            row("q, Esc", "leave the review").withHint(10, "q", "leave")));

    /**
     * How games are played back.
     *
     * @param reviewer chooses the agent that searches under given rules
     * @param reviewsAll whether each game is reviewed when it is opened
     * @param delay the milliseconds between moves
     */
    record Settings(Function<Rules, AgentSpec> reviewer, boolean reviewsAll, int delay) {}

    private final GameList games;
    private final Settings settings;
    private final PageStack pages;
    private final LongConsumer onOpen;
    private final PeriodicTask ticks;
    private int delay;
    private long index;
    private @Nullable ReplayModel study;
    private int ticksSinceLastMove;
    private boolean playing = true;

    /** Starts with the game at {@code first}. {@code onOpen} is told the index of each game that is opened. */
    ReplayPage(GameList games, long first, Settings settings, PageStack pages, LongConsumer onOpen) {
        this.games = games;
        this.settings = settings;
        this.pages = pages;
        this.onOpen = onOpen;
        ticks = new PeriodicTask(pages.loop(), this::tick);
        open(first);
        setDelay(settings.delay());
    }

    /** The review of one game. It shows the last position until the review has found the move that lost. */
    public static ReplayPage reviewing(GameRecord game, PageStack pages) {
        Settings settings = new Settings(Reviewer::defaultAgent, true, DEFAULT_DELAY);
        ReplayPage page = new ReplayPage(GameList.of(game), 0, settings, pages, index -> {});
        page.step(game.moves().size());
        page.showLoss();
        return page;
    }

    void showLoss() {
        stopAnd(ReplayModel::showLoss);
    }

    @Override
    public void closed() {
        shown().ifPresent(ReplayModel::stopSearching);
        ticks.stop();
    }

    /** Empty while the game is a damaged one. */
    private Optional<ReplayModel> shown() {
        return Optional.ofNullable(study);
    }

    private void setDelay(int millis) {
        delay = millis;
        ticks.start(Duration.ofMillis(Math.max(MIN_DELAY, delay)));
    }

    private void open(long wanted) {
        index = games.nearest(wanted);
        onOpen.accept(index);
        ticksSinceLastMove = 0;
        shown().ifPresent(ReplayModel::stopSearching);
        study = games.game(index)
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
        if (study != null && study.ply() < study.game().moves().size()) {
            study.stepTo(study.ply() + 1);
        } else if (staysAtEnd()) {
            playing = false;
        } else if (++ticksSinceLastMove > TICKS_BETWEEN_GAMES) {
            open(index + 1);
        }
    }

    private static KeyBinding<ReplayPage> row(String keys, String meaning) {
        return new KeyBinding<>(keys, meaning);
    }

    @Override
    public boolean press(Key key) {
        return KEYS.press(key, this) || GameNumberPrompt.startsWith(key, pages, this::goTo);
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

    private void skipGames(int count) {
        goTo(index + count);
    }

    /** Opening the same game again would drop its review, so a key that can't move does nothing. */
    private void goTo(long wanted) {
        if (games.nearest(wanted) != index) {
            open(wanted);
        }
    }

    private void step(int moves) {
        stopAnd(shown -> shown.stepTo(shown.ply() + moves));
    }

    private void stopAnd(Consumer<ReplayModel> action) {
        playing = false;
        shown().ifPresent(action);
    }

    @Override
    public List<Hint> hints() {
        return KEYS.hints();
    }

    @Override
    public void draw(Canvas canvas) {
        Rules rules = study == null ? Rules.KXO : study.game().rules();
        String subject = games.count() == 1
                ? "review"
                : "review · game " + Text.grouped(index + 1) + " of " + Text.grouped(games.count());
        List<String> corner = playing ? List.of(Speed.describe(delay)) : List.of();
        status().draw(canvas);
        Area body = TitleBar.draw(canvas, rules, subject, corner);
        if (study == null) {
            String fault = "This game can't be shown: " + games.faults().get(index);
            canvas.putLines(body.skipRows(1), TextLayout.wrap(fault, body.width()), Style.ALERT);
        } else {
            study.view(Optional.empty()).draw(canvas, body);
        }
    }

    /** The keys, and below them how far the review has searched. */
    @Override
    public List<Hint> help() {
        List<Hint> rows = new ArrayList<>(KEYS.help());
        shown().flatMap(ReplayModel::reviewExtent).ifPresent(extent -> {
            List<String> lines = TextLayout.wrap(extent, HELP_TEXT_WIDTH);
            lines.forEach(line -> rows.add(new Hint(line.equals(lines.get(0)) ? "This review" : "", line)));
        });
        return rows;
    }

    private StatusLine status() {
        if (study == null) {
            return new StatusLine("", Style.PLAIN);
        }
        String place = "move " + study.ply() + " of " + study.game().moves().size() + (playing ? "" : ", held");
        String score = study.lastScore();
        return study.nextMistake()
                .map(next -> new StatusLine(
                        place + "; next, " + next.played().move() + " (?) is a "
                                + next.verdict().orElseThrow() + " mistake; "
                                + next.best().move() + " (*) is better",
                        Style.ALERT))
                .orElse(new StatusLine(place + score, Style.FAINT));
    }
}
