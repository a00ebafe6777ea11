package kxo.user.tools.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.record.DefaultRules;

/**
 * Reads games downloaded from the site PlayOK: tags such as {@code [Black "ann"]}, numbered moves, and a score.
 *
 * <p>The tag Black and the score 1-0 both refer to the opener, who placed the first stone. The players may swap colours
 * during the opening, so the opener can end up playing White.
 */
final class PlayOkFormat implements TextFormat {
    private static final Pattern TAG = Pattern.compile("\\[\\s*(\\w+)\\s+\"([^\"]*)\"\\s*]");
    private static final Pattern GOMOKU = Pattern.compile("61\\s*,\\s*(\\d{1,9})(?:\\s*,.*)?");

    @Override
    public boolean starts(String line) {
        return TAG.matcher(line).lookingAt();
    }

    @Override
    public List<GameEntry> read(TextLines lines) throws IOException {
        TextLines.Line start = lines.take();
        String tags = lines.join(start.text(), " ", (text, line) -> starts(line));
        String game =
                lines.join(tags, " ", (text, line) -> MoveText.of(text).score().isEmpty() && !starts(line));
        return List.of(new GameEntry(start.number(), (defaults, notes) -> parse(game, defaults, notes)));
    }

    private static GameRecord parse(String game, DefaultRules defaults, Notes notes) {
        Map<String, String> tags = new HashMap<>();
        for (Matcher tag = TAG.matcher(game); tag.find(); ) {
            if (tags.put(Text.lower(tag.group(1)), Text.trim(tag.group(2))) != null) {
                throw new IllegalArgumentException(
                        "the tag " + tag.group(1) + " appears twice; are a game's moves missing?");
            }
        }
        if (tags.containsKey("fen")) {
            throw new IllegalArgumentException("the tag FEN sets up stones, which kxo doesn't read");
        }
        Rules rules = tags.containsKey("gametype") ? rules(tags.get("gametype")) : defaults.rules();
        MoveText text = MoveText.of(TAG.matcher(game).replaceAll("").strip());
        if (text.score().isEmpty()) {
            throw new IllegalArgumentException(
                    "the moves don't end in 1-0, 0-1, 1/2-1/2 or *; was the game cut short?");
        }
        String result = tags.getOrDefault("result", text.score());
        if (MoveText.of(result).result(Mark.O) != text.result(Mark.O)) {
            notes.add("the tag Result says " + Text.quote(result) + ", but the " + text.score()
                    + " after the moves counts");
        }
        text.checkNumbers();
        List<Cell> moves = new ArrayList<>();
        Mark openerSide = Mark.O;
        int opening = 0;
        for (String word : Text.words(Text.lower(text.withoutNumbers()))) {
            if (word.equals("black") || word.equals("white")) {
                opening = moves.size();
                openerSide = sideOfOpener(word.equals("black") ? Mark.O : Mark.X, opening);
            } else if (!word.equals("--")) {
                moves.add(Cell.parse(word));
            }
        }
        String first = tags.getOrDefault("black", "");
        String second = tags.getOrDefault("white", "");
        Players players = openerSide == Mark.O ? new Players(first, second) : new Players(second, first);
        GameRecord played = ForeignGame.play(rules, players, Mark.O, moves);
        Outcome stated = text.result(openerSide);
        if (played.result().isOver() && stated.isOver() && played.result() != stated) {
            throw new IllegalArgumentException("the score " + text.score() + " doesn't fit the moves");
        }
        return ForeignGame.withStatedResult(played, stated, MoveText.LOSS, notes)
                .annotated(opening, List.of());
    }

    /**
     * Returns the final side of the player who placed the first stone. Under the swap2 opening rule, the other player
     * picks a colour after three stones, or adds two stones and lets the first player pick.
     */
    private static Mark sideOfOpener(Mark picked, int stones) {
        return switch (stones) {
            case 3 -> picked.other();
            case 5 -> picked;
            default ->
                throw new IllegalArgumentException("a colour is picked after 3 or 5 stones, not after " + stones);
        };
    }

    private static Rules rules(String gameType) {
        Matcher gomoku = GOMOKU.matcher(gameType);
        if (!gomoku.matches()) {
            throw new IllegalArgumentException("GameType " + Text.quote(gameType) + " is not Gomoku, which is 61");
        }
        int size = Integer.parseInt(gomoku.group(1));
        return new Rules(size, size, ForeignGame.GOMOKU_GOAL, true);
    }
}
