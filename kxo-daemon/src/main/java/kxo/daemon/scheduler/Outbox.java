package kxo.daemon.scheduler;

import java.util.ArrayList;
import java.util.List;
import kxo.daemon.feed.Feed;
import kxo.daemon.feed.Feeds;
import kxo.protocol.Event;
import kxo.protocol.PackedRecord;

/** Events and records wait here for {@link #flush}, so that those of one tick go out in one write. */
final class Outbox {
    private final Feeds feeds;
    private final GameTracer tracer;
    private final List<Event> events = new ArrayList<>();
    private final List<PackedRecord> records = new ArrayList<>();

    Outbox(Feeds feeds, GameTracer tracer) {
        this.feeds = feeds;
        this.tracer = tracer;
    }

    void add(Event event) {
        events.add(event);
    }

    void add(PackedRecord record) {
        records.add(record);
    }

    void flush() {
        flush(records, feeds.packed(), "packed", "record", "reader");
        flush(events, feeds.events(), "events", "event", "watcher");
    }

    private <T> void flush(List<T> items, Feed<T> feed, String stage, String item, String subscriber) {
        if (!items.isEmpty()) {
            feed.publish(List.copyOf(items));
            tracer.published(stage, feeds, feed, items.size(), item, subscriber);
            items.clear();
        }
    }
}
