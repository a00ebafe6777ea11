package kxo.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Rules;
import org.junit.jupiter.api.Test;

class PackedRecordTest {
    private static List<Cell> cells(String moves) {
        return Text.words(moves).stream().map(Cell::parse).toList();
    }

    private static ByteBuffer packed(PackedRecord record) {
        return ByteBuffer.wrap(record.bytes()).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Test
    void aRecordHasTheModulesLayout() {
        PackedRecord record = new PackedRecord(
                8, PackedRecord.Algorithm.RL, PackedRecord.Algorithm.NEGAMAX, Mark.O, cells("B2 A1 D4"));
        assertThat(HexFormat.ofDelimiter(" ").formatHex(record.bytes()))
                .isEqualTo("38 0a 00 00 02 04 00 40 05 0f 00 00 00 00 00 00");
    }

    @Test
    void theModulesViewerReadsBackEveryPairOfAgents() {
        List<PackedRecord.Algorithm> byCode = List.of(PackedRecord.Algorithm.values());
        for (PackedRecord.Algorithm noughts : byCode) {
            for (PackedRecord.Algorithm crosses : byCode) {
                int agents = packed(new PackedRecord(0, noughts, crosses, Mark.O, List.of()))
                                .getInt()
                        >> 9;
                assertThat(List.of(byCode.get(agents % 3), byCode.get((agents >> 2) % 3)))
                        .containsExactly(noughts, crosses);
            }
        }
    }

    @Test
    void aFullBoardThatXStartedFillsEveryField() {
        List<Cell> all = IntStream.range(0, 16).mapToObj(Rules.KXO::cell).toList();
        ByteBuffer record =
                packed(new PackedRecord(1, PackedRecord.Algorithm.MCTS, PackedRecord.Algorithm.MCTS, Mark.X, all));
        assertThat(record.getInt()).isEqualTo(0x101);
        assertThat(record.getInt()).isEqualTo(0x66666666);
        assertThat(record.getLong()).isEqualTo(0xFEDCBA9876543210L);
    }
}
