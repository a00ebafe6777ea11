package kxo.user.tools.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import kxo.protocol.BoardLoad;
import org.junit.jupiter.api.Test;

class LoadsTest {
    private long now;
    private int requests;

    @Test
    void eachBoardHasXThenOAsAWholePartAndHundredths() throws IOException {
        Loads loads = new Loads(() -> List.of(new BoardLoad(0.29, 1), new BoardLoad(0.999, 0.009)), () -> now);
        assertThat(HexFormat.of().formatHex(loads.read())).isEqualTo("80001d00" + "00006300" + "00000000".repeat(7));
    }

    @Test
    void theDaemonIsAskedFourTimesASecondAtMost() throws IOException {
        Loads loads = new Loads(() -> List.of(new BoardLoad(0, ++requests / 100.0)), () -> now);
        for (; now < TimeUnit.SECONDS.toNanos(1); now += TimeUnit.MILLISECONDS.toNanos(1)) {
            assertThat(loads.read()[0]).isEqualTo((byte) requests);
        }
        assertThat(requests).isEqualTo(4);
    }
}
