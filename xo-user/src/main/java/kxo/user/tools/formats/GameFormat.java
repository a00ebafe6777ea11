package kxo.user.tools.formats;

import java.util.function.IntFunction;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.record.HistoryText;
import kxo.record.RecordFormat;

/** The output formats of {@code replay --to}. {@link ValidGames} can read each of these formats. */
public enum GameFormat {
    JSONL,
    HISTORY,
    SGF,
    PSQ;

    /** Returns a game as text with a final line ending. Only SGF stores {@code comments}, indexed by ply. */
    public String write(GameRecord game, IntFunction<String> comments) {
        return switch (this) {
            case JSONL -> RecordFormat.line(game) + "\n";
            case HISTORY -> HistoryText.of(game) + "\n";
            case SGF -> SgfFormat.write(game, comments);
            case PSQ -> PsqFormat.write(game);
        };
    }

    @Override
    public String toString() {
        return Text.lower(name());
    }
}
