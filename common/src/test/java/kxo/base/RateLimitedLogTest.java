package kxo.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateLimitedLogTest {
    @Test
    void aRepeatedFaultBecomesAFewLinesAndACount() {
        AtomicLong clock = new AtomicLong();
        List<String> lines = new ArrayList<>();
        RateLimitedLog log = new RateLimitedLog(clock::get, lines::add);
        IntStream.range(0, 100).forEach(i -> log.log("full"));
        clock.set(TimeUnit.MINUTES.toNanos(1));
        log.log("full");
        assertThat(lines).containsExactly("full", "full", "full", "full (and 97 more like it)");
    }
}
