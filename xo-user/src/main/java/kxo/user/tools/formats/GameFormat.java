package kxo.user.tools.formats;

import java.util.function.IntFunction;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.record.HistoryText;
import kxo.record.RecordFormat;

/** The formats that {@code replay --to} writes. {@link ValidGames} reads them all back. */
public enum GameFormat {
    JSONL,
    HISTORY,
    SGF,
    PSQ;

    /**
     * The text of a game, with its final line ending.
     *
     * @param comments gives the comment for each move, counted from 0. Only SGF has a place for comments
     */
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
