package kxo.user.viewer.terminal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.play.ScheduledExecutor;
import kxo.user.viewer.terminal.Keymap.Hint;
import org.jspecify.annotations.Nullable;

/**
 * The open pages, of which the top page receives the keys. If that page doesn't use the key, {@code ?} lists the keys,
 * and Esc or {@code q} leaves the page. All methods run on the UI thread.
 */
public final class PageStack {
    private static final long MESSAGE_NANOS = TimeUnit.SECONDS.toNanos(8);

    /** The open pages, from the bottom to the top. */
    private final List<Page> pages = new ArrayList<>();

    private final Set<String> exitLines = new LinkedHashSet<>();
    private final ScheduledExecutor loop;
    private final Supplier<Executor> threads;
    private @Nullable StatusLine message;
    private long messageShownAt;

    public PageStack(ScheduledExecutor loop) {
        this(loop, () -> Threads.background("background"));
    }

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

    /** Closes any finished pages at the top of the stack, and returns whether a page is still open. */
    public boolean isOpen() {
        while (!pages.isEmpty() && top().isOver()) {
            close(top());
        }
        return !pages.isEmpty();
    }

    private Page top() {
        return Lists.last(pages);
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

    /** Sends a key to the program's main page. If that page doesn't handle Ctrl+Q, Ctrl+Q closes all pages. */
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
        ScreenBars.drawKeyBar(canvas, hints(pages.get(lowestShown)));
        if (lowestShown > 0) {
            ScreenBars.drawBanner(canvas, pages.get(0).globalBanner());
        }
        pages.subList(lowestShown + 1, pages.size()).forEach(page -> page.draw(canvas));
        if (message != null && loop.nanoTime() - messageShownAt < MESSAGE_NANOS) {
            message.draw(canvas);
        }
    }

    private List<Hint> hints(Page page) {
        List<Hint> hints = new ArrayList<>(page.hints());
        hints.addAll(Math.max(0, hints.size() - 1), pages.get(0).globalHints());
        hints.add(new Hint("?", "keys"));
        return hints;
    }

    /** Shows a message on the status line for a few seconds, or until the next key. */
    public void showNote(String text) {
        show(text, Style.STRONG);
    }

    public void showError(String text) {
        show(text, Style.ALERT);
    }

    private void show(String text, Style style) {
        message = text.isEmpty() ? null : new StatusLine(Text.escape(text), style);
        messageShownAt = loop.nanoTime();
    }

    public void printOnExit(String line) {
        exitLines.add(line);
    }

    public List<String> exitLines() {
        return List.copyOf(exitLines);
    }

    /** Creates a worker with its own thread, so that its jobs don't wait for the jobs of other workers. */
    public BackgroundWorker newWorker() {
        return new BackgroundWorker(threads.get(), loop);
    }

    public ScheduledExecutor loop() {
        return loop;
    }
}
