package kxo.user.tools.submissions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CorePoolTest {
    private final CorePool cores = new CorePool(List.of(4, 7));

    @Test
    void aCoreIsSharedOnlyWhenNoCoreIsFree() {
        assertThat(cores.acquire(CorePool.NO_CORE)).isEqualTo(4);
        assertThat(cores.acquire(4)).isEqualTo(7);
        assertThat(cores.acquire(7)).isEqualTo(4);
        cores.release(7);
        assertThat(cores.acquire(4)).isEqualTo(7);
    }

    @Test
    void aBotKeepsItsCoreIfTheCoreIsFree() {
        assertThat(cores.acquire(7)).isEqualTo(7);
    }
}
