package kxo.user.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.Test;

class StructsTest {
    /** A machine has one libfuse, so the mount's own tests can try only one of the two places of this bit. */
    @Test
    void aStreamIsNonSeekableInBothLayoutsOfFileInfo() {
        assumeTrue(Structs.fitThisPlatform(), "the structs are those of 64-bit Linux");
        assertThat(Structs.opened(1, false).getInt(4)).isEqualTo(0b110010);
        assertThat(Structs.opened(0, true).getInt(4)).isEqualTo(0b000010);
    }
}
