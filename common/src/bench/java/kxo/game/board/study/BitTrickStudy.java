package kxo.game.board.study;

import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.infra.Blackhole;

/** Random 32-bit values, one at a time: the black hole keeps the JIT from turning the loop into vector code. */
@OperationsPerInvocation(BitTrickStudy.VALUES)
public class BitTrickStudy extends Study {
    static final int VALUES = 1 << 14;

    private final int[] values = new Random(43).ints(VALUES).toArray();

    @Benchmark
    public void popcountByClearing(Blackhole sink) {
        for (int value : values) {
            sink.consume(BitTricks.popcountByClearing(value));
        }
    }

    @Benchmark
    public void popcountByNibbles(Blackhole sink) {
        for (int value : values) {
            sink.consume(BitTricks.popcountByNibbles(value));
        }
    }

    @Benchmark
    public void popcountByJdk(Blackhole sink) {
        for (int value : values) {
            sink.consume(Integer.bitCount(value));
        }
    }

    @Benchmark
    public void mod3ByPopcounts(Blackhole sink) {
        for (int value : values) {
            sink.consume(BitTricks.mod3(value));
        }
    }

    @Benchmark
    public void mod3ByOperator(Blackhole sink) {
        for (int value : values) {
            sink.consume((int) (Integer.toUnsignedLong(value) % 3));
        }
    }
}
