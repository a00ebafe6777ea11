package kxo.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.concurrent.Executor;
import kxo.daemon.feed.Subscriber;
import kxo.daemon.feed.Subscription;
import kxo.daemon.feed.Topic;
import kxo.daemon.net.Backend;
import kxo.json.Json;
import kxo.protocol.TraceLine;

/** Copies the trace to the log, for {@code --verbose}. A slow log loses lines, as any slow subscriber does. */
final class VerboseLog implements Subscriber {
    private final Log log;
    private final Executor loop;
    private final Subscription subscription;

    /** Subscribes to the trace. Call this constructor on the event loop. */
    VerboseLog(Backend backend, Log log, Executor loop) {
        this.log = log;
        this.loop = loop;
        subscription = backend.subscribe(Topic.TRACE, this);
    }

    @Override
    public boolean accept(byte[] bytes) {
        log.execute(() -> {
            new String(bytes, UTF_8)
                    .lines()
                    .forEach(line -> log.now(Json.read(line, TraceLine.class).text()));
            loop.execute(subscription::resume);
        });
        return false;
    }

    @Override
    public void close() {}
}
