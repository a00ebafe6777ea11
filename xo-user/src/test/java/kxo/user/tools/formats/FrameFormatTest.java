package kxo.user.tools.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.protocol.Frame;
import kxo.record.DefaultRules;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameFormatTest {
    private static final GameRecord O_WINS = game(Rules.KXO, Mark.O, "A1 A3 B1 D4 C1");
    private static final GameRecord X_WINS = game(Rules.KXO, Mark.X, "B2 A1 B3 A2 B4");

    private final List<String> notes = new ArrayList<>();

    private static GameRecord game(Rules rules, Mark first, String moves) {
        return game(rules, first, Text.words(moves).stream().map(Cell::parse).toList());
    }

    private static GameRecord game(Rules rules, Mark first, List<Cell> moves) {
        return GameRecord.played(rules, new Players("player-o", "player-x"), first, moves);
    }

    private static String frames(GameRecord game, int... plies) {
        return IntStream.of(plies)
                .mapToObj(ply -> new String(Frame.of(game.positionAfter(ply)), UTF_8))
                .collect(Collectors.joining());
    }

    private static String allFrames(GameRecord game) {
        return frames(game, IntStream.rangeClosed(0, game.moves().size()).toArray());
    }

    private List<GameRecord> read(String text) throws IOException {
        return read(text, DefaultRules.KXO);
    }

    private List<GameRecord> read(String text, DefaultRules defaults) throws IOException {
        ValidGames games = new ValidGames(new ByteArrayInputStream(text.getBytes(UTF_8)), defaults, Assertions::fail);
        List<GameRecord> all = new ArrayList<>();
        for (GameRecord game = games.next(); game != null; game = games.next()) {
            all.add(game);
        }
        notes.addAll(games.notes());
        return all;
    }

    @ParameterizedTest
    @CsvSource({"4, 4", "3, 3", "6, 6", "26, 26", "7, 2", "5, 1", "1, 5", "1, 1"})
    void gamesOfAnySizeAreReadBack(int columns, int rows) throws IOException {
        Rules rules = Rules.of(columns, rows);
        Rng random = new Rng(1);
        List<GameRecord> played = new ArrayList<>();
        for (Mark first : List.of(Mark.O, Mark.X, Mark.X, Mark.O)) {
            List<Cell> moves = new ArrayList<>();
            for (Position position = Position.empty(rules, first);
                    !position.outcome().isOver(); ) {
                Cell move = position.legalMoves().get(random.nextInt(position.empties()));
                moves.add(move);
                position = position.play(move);
            }
            played.add(game(rules, first, moves));
        }

        assertThat(read(played.stream().map(FrameFormatTest::allFrames).collect(Collectors.joining())))
                .isEqualTo(played);
        assertThat(notes).isEmpty();
    }

    @Test
    void aFileMayStartAtAnyByte() throws IOException {
        String first = allFrames(O_WINS);
        for (int cut = 0; cut < first.length(); cut++) {
            assertThat(read(first.substring(cut) + allFrames(X_WINS)))
                    .as("cut at %d", cut)
                    .isIn(List.of(O_WINS, X_WINS), List.of(X_WINS));
        }
    }

    @Test
    void aFileMayEndAtAnyByte() throws IOException {
        String last = allFrames(X_WINS);
        for (int cut = 0; cut < last.length(); cut++) {
            List<GameRecord> games = read(allFrames(O_WINS) + last.substring(0, cut));

            // A frame is whole once the dashes below its last row have begun.
            int moves = (cut + "------\n".length()) / frames(X_WINS, 0).length() - 1;
            assertThat(games)
                    .as("cut at %d", cut)
                    .isEqualTo(
                            moves < 1
                                    ? List.of(O_WINS)
                                    : List.of(
                                            O_WINS,
                                            game(
                                                    Rules.KXO,
                                                    Mark.X,
                                                    X_WINS.moves().subList(0, moves))));
        }
        assertThat(notes).isEmpty();
    }

    @Test
    void aGameWhoseOrderIsLostIsLeftOutWithANote() throws IOException {
        assertThat(read(frames(O_WINS, 3, 4, 5) + allFrames(X_WINS) + frames(O_WINS, 0, 1, 4, 5) + allFrames(O_WINS)))
                .containsExactly(X_WINS, O_WINS);
        assertThat(notes).containsExactly("left out 2 games whose order of moves the frames don't show");
    }

    /** The module's first version repeats frames while an agent thinks, and may never draw the empty board. */
    @Test
    void repeatedFramesAndSingleDroppedFramesChangeNothing() throws IOException {
        assertThat(read(frames(O_WINS, 1, 1, 2, 4, 5, 5) + frames(O_WINS, 1, 3, 3, 5) + frames(X_WINS, 0, 2, 3, 4, 5)))
                .containsExactly(O_WINS, O_WINS, X_WINS);
        assertThat(notes).isEmpty();
    }

    @Test
    void framesAreReadAsEditorsAndTerminalsSaveThem() throws IOException {
        String clean = allFrames(O_WINS) + allFrames(X_WINS);
        for (String saved : List.of(
                "\uFEFF" + clean.replace("\n", "\r\n"),
                clean.replaceAll("(?m)^ +| +$", ""),
                clean.replace("\n", "\n\n"),
                Text.lower(clean),
                clean.replace("\n\n\n", "\nStopping to display the chess board...\n\033[H\033[J\n\n"))) {
            assertThat(read(saved)).containsExactly(O_WINS, X_WINS);
        }
    }

    @Test
    void theSizeMayChangeAndTheGoalMayBeGiven() throws IOException {
        Rules six = new Rules(6, 6, 3, false);
        GameRecord larger = game(six, Mark.O, O_WINS.moves());
        String text = allFrames(X_WINS) + allFrames(larger);

        assertThat(read(
                        text,
                        new DefaultRules(six.columns(), six.rows(), OptionalInt.of(six.goal()), six.exact(), Mark.O)))
                .containsExactly(X_WINS, larger);
        assertThat(read(text)).extracting(GameRecord::result).containsExactly(Outcome.X_WON, Outcome.UNFINISHED);
    }

    @Test
    void aLogWithFramesAndHistoriesGivesEachGameOnce() throws IOException {
        assertThat(read(allFrames(O_WINS) + allFrames(O_WINS) + "Moves: A1 -> A3 -> B1 -> D4 -> C1\n".repeat(2)))
                .extracting(GameRecord::moves)
                .containsExactly(O_WINS.moves(), O_WINS.moves());
        assertThat(notes).singleElement().asString().contains("the frames were skipped");
    }

    @Test
    void oneFrameIsABoardAndNoGame() throws IOException {
        assertThat(ValidGames.looksLikeGames(
                        new ByteArrayInputStream(frames(O_WINS, 1).getBytes(UTF_8))))
                .isFalse();

        List<String> boards = new ArrayList<>();
        ValidGames games = new ValidGames(
                new ByteArrayInputStream(frames(O_WINS, 2).getBytes(UTF_8)),
                DefaultRules.KXO,
                Assertions::fail,
                (text, line) -> boards.add(text));
        assertThat(games.next()).isNull();
        assertThat(boards).containsExactly("o.../..../x.../....");
    }
}
