package kxo.user.tools.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.protocol.PackedRecord;
import org.jspecify.annotations.Nullable;

/**
 * Finds the games in a capture of the module's packed records, whose layout is in docs/module.md. Records are repeated
 * and skipped, but each holds all the moves of its game, so the latest record of each board is all that is kept.
 */
final class CaptureReader implements GameSource {

    private static final List<String> AGENTS = List.of("mcts", "negamax", "rl");
    private static final int O_CODE = 1;
    private static final int X_CODE = 2;

    /** A board as one record shows it. Records are numbered from 1. */
    private record Snapshot(long number, int board, GameRecord game) {
        GameEntry entry() {
            return new GameEntry("record", number, (defaults, notes) -> game);
        }
    }

    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(PackedRecord.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final Map<Integer, Snapshot> latest = new TreeMap<>();
    private final Queue<GameEntry> found = new ArrayDeque<>();
    private long records;
    private long impossible;
    private long firstImpossible;
    private String firstCause = "";
    private boolean ended;
    private boolean cut;

    CaptureReader(InputStream in) {
        this.in = in;
    }

    @Override
    public @Nullable GameEntry next() throws IOException {
        while (found.isEmpty() && !ended) {
            int length = in.readNBytes(bytes.array(), 0, PackedRecord.BYTES);
            if (length == PackedRecord.BYTES) {
                takeRecord();
            } else {
                cut = length > 0;
                finish();
            }
        }
        return found.poll();
    }

    private void takeRecord() {
        records++;
        try {
            follow(decode(bytes.getInt(0), bytes.getInt(4), bytes.getLong(8)));
        } catch (IllegalArgumentException e) {
            if (impossible++ == 0) {
                firstImpossible = records;
                firstCause = Failure.reason(e);
            }
        }
    }

    private Snapshot decode(int attributes, int cells, long packedMoves) {
        int board = attributes & 0xF;
        int count = (attributes >>> 4) & 0x1F;
        int agents = (attributes >>> 9) & 0xF;
        int firstCell = (int) (packedMoves & 0xF);
        Mark first = ((cells >>> (2 * firstCell)) & 3) == X_CODE ? Mark.X : Mark.O;

        List<Cell> moves = new ArrayList<>();
        int marked = 0;

        for (int ply = 0; ply < count; ply++) {
            int cell = (int) ((packedMoves >>> (4 * ply)) & 0xF);
            moves.add(Rules.KXO.cell(cell));
            marked |= (first.after(ply) == Mark.O ? O_CODE : X_CODE) << (2 * cell);
        }
        if (marked != cells) {
            throw new IllegalArgumentException("its cells contradict its moves");
        }
        if (board >= PackedRecord.BOARDS) {
            throw new IllegalArgumentException(
                    "its board is " + board + ", but the boards are 0 to " + (PackedRecord.BOARDS - 1));
        }

        return new Snapshot(records, board, GameRecord.played(Rules.KXO, players(agents), first, moves));
    }

    private static Players players(int agents) {
        String o = AGENTS.get(agents % 3);
        String x = AGENTS.get((agents >> 2) % 3);
        return new Players(o, x.equals(o) ? x + "#2" : x);
    }

    /** A final record is a repeat only if its board has shown nothing else since, for agents may play a game twice. */
    private void follow(Snapshot now) {
        Snapshot before = latest.put(now.board(), now);
        if (before != null && !continues(before.game(), now.game())) {
            addIfUnfinished(before);
        }
        boolean isRepeat = before != null && before.game().equals(now.game());
        if (now.game().result().isOver() && !isRepeat) {
            found.add(now.entry());
        }
    }

    private static boolean continues(GameRecord before, GameRecord now) {
        int length = before.moves().size();
        return now.players().equals(before.players())
                && now.first() == before.first()
                && now.moves().size() >= length
                && now.moves().subList(0, length).equals(before.moves());
    }

    private void addIfUnfinished(Snapshot last) {
        if (!last.game().result().isOver() && !last.game().moves().isEmpty() && !hasAnotherLayout()) {
            found.add(last.entry());
        }
    }

    /** In another layout, a record of a move or two may fit ours by chance. It is still no game. */
    private boolean hasAnotherLayout() {
        return impossible > records / 2;
    }

    /** All the impossible records share one message, since a fork's capture is full of them. */
    private void finish() {
        ended = true;
        latest.values().forEach(this::addIfUnfinished);
        if (impossible > 0) {
            String fault =
                    firstCause + ". In " + Text.grouped(impossible) + " of " + Text.count(records, "packed record")
                            + " the cells contradict the moves or the game is impossible, as from a fork with another layout";
            found.add(GameEntry.damaged("record", firstImpossible, fault));
        }
    }

    @Override
    public Optional<String> note() {
        return cut && !hasAnotherLayout()
                ? Optional.of("the capture was cut in the middle of record " + (records + 1)
                        + "; the records before the cut were read")
                : Optional.empty();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
