package kxo.user.viewer.terminal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.play.ScheduledExecutor;
import kxo.user.viewer.terminal.Keymap.Hint;
import org.jspecify.annotations.Nullable;

/**
 * The open pages of a screen. The top page gets the keys, and the keys that it has no use for mean the same everywhere:
 * {@code ?} lists the keys, and Esc or {@code q} leaves the page. Ctrl+P and Ctrl+Q always go to the bottom page.
 */
public final class PageStack {
    private static final long MESSAGE_MILLIS = 8000;

    /** The bottom page is first. */
    private final List<Page> pages = new ArrayList<>();

    private final Set<String> exitLines = new LinkedHashSet<>();
    private final ScheduledExecutor loop;
    private final Supplier<Executor> threads;
    private @Nullable StatusLine message;
    private long messageShownAt;

    public PageStack(ScheduledExecutor loop) {
        this(loop, () -> Threads.background("background"));
    }

    /** {@code threads} gives each {@link BackgroundWorker} its thread. */
    public PageStack(ScheduledExecutor loop, Supplier<Executor> threads) {
        this.loop = loop;
        this.threads = threads;
    }

    public void push(Page page) {
        pages.add(page);
    }

    /** Closes a page, and all pages above it. */
    public void close(Page page) {
        while (pages.contains(page)) {
            pages.remove(pages.size() - 1).closed();
        }
    }

    public void closeAll() {
        pages.stream().findFirst().ifPresent(this::close);
    }

    /** Closes the top pages that are over, and returns whether a page is left. */
    public boolean isOpen() {
        while (!pages.isEmpty() && top().isOver()) {
            close(top());
        }
        return !pages.isEmpty();
    }

    private Page top() {
        return pages.get(pages.size() - 1);
    }

    public void press(Key key) {
        message = null;
        try {
            if (!isOpen()) {
                return;
            }
            if (key.isGlobal()) {
                pressGlobalKey(key);
            } else if (!top().press(key)) {
                pressCommonKey(key);
            }
        } catch (IllegalArgumentException e) {
            showError(Failure.reason(e));
        }
    }

    /** Ctrl+Q closes a screen that has no games to end. */
    private void pressGlobalKey(Key key) {
        if (!pages.get(0).press(key) && key.isOneOf("" + Key.CTRL_Q)) {
            closeAll();
        }
    }

    private void pressCommonKey(Key key) {
        if (key.equals(Keymap.HELP) && !top().help().isEmpty()) {
            push(Menu.help(this, top().help()));
        } else if (key.isOneOf("qQ") || (key == Key.Named.ESCAPE && pages.size() > 1)) {
            top().leave(this);
        }
    }

    public void draw(Canvas canvas) {
        if (!isOpen() || ScreenBars.drawIfTooSmall(canvas)) {
            return;
        }
        int lowestShown = pages.size() - 1;
        while (lowestShown > 0 && !pages.get(lowestShown).fillsScreen()) {
            lowestShown--;
        }
        pages.get(lowestShown).draw(canvas);
        ScreenBars.drawKeys(canvas, hints(pages.get(lowestShown)));
        if (lowestShown > 0) {
            ScreenBars.drawBanner(canvas, pages.get(0).globalBanner());
        }
        pages.subList(lowestShown + 1, pages.size()).forEach(page -> page.draw(canvas));
        if (message != null && millis() - messageShownAt < MESSAGE_MILLIS) {
            message.draw(canvas);
        }
    }

    private List<Hint> hints(Page page) {
        List<Hint> hints = new ArrayList<>(page.hints());
        hints.addAll(Math.max(0, hints.size() - 1), pages.get(0).globalHints());
        hints.add(new Hint("?", "keys"));
        return hints;
    }

    /** Shows a line for a few seconds, or until the next key. */
    public void showNote(String text) {
        show(text, Style.STRONG);
    }

    public void showError(String text) {
        show(text, Style.ALERT);
    }

    private void show(String text, Style style) {
        message = text.isEmpty() ? null : new StatusLine(Text.plain(text), style);
        messageShownAt = millis();
    }

    /** Keeps a line to print once the screen has closed. */
    public void printOnExit(String line) {
        exitLines.add(line);
    }

    public List<String> exitLines() {
        return List.copyOf(exitLines);
    }

    /** A new line of background work, which holds up no other. */
    public BackgroundWorker newWorker() {
        return new BackgroundWorker(threads.get(), loop);
    }

    /** The time on the loop's clock. */
    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(loop.nanoTime());
    }

    public ScheduledExecutor loop() {
        return loop;
    }
}
