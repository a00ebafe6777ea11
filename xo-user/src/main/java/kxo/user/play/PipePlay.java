package kxo.user.play;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Position;
import kxo.play.Game;
import kxo.play.GameRunner;
import kxo.play.Player;
import kxo.play.Reply;
import kxo.play.Turn;
import kxo.record.HistoryText;
import kxo.user.console.Stdout;
import kxo.user.screen.PlainBoard;

/** One game against a person who types a cell a line, as in ttt. */
public final class PipePlay {
    private static final int MAX_LINE_LENGTH = 256;

    private PipePlay() {}

    public static void run(PlayTerms terms, InputStream in, Stdout out) throws IOException, InterruptedException {
        out.line(terms.settings().rules() + ". You are " + terms.side() + "; type a cell, such as A1.");
        LineReader lines = lines(in);
        try (GameRunner runner = new GameRunner(1)) {
            // The person's turns come to this thread, and then nothing when the game is over.
            BlockingQueue<Optional<Turn>> turns = new LinkedBlockingQueue<>();
            Player person = turn -> turns.add(Optional.of(turn));
            Player agent = runner.seat(terms.opponent());
            boolean noughts = terms.side() == Mark.O;
            CompletableFuture<Game> over = runner.play(
                            terms.start(1), noughts ? person : agent, noughts ? agent : person)
                    .whenComplete((game, fault) -> turns.add(Optional.empty()));

            for (Optional<Turn> turn = turns.take(); turn.isPresent(); turn = turns.take()) {
                announceReply(turn.get().game(), terms.side(), out);
                Optional<Cell> cell = askForCell(turn.get().game().position(), lines, out);
                if (cell.isEmpty()) {
                    out.line("\nThe input ended before the game did.");
                    return;
                }
                turn.get().reply(new Reply.Move(cell.get()));
            }
            Game game = Threads.await(over);
            announceReply(game, terms.side(), out);
            GameRecord record = game.annotatedRecord();
            out.line(PlainBoard.of(game.position()) + (record.forfeited() ? "\n" + Text.plain(record.reason()) : ""));
            // The caption comes first, so that the game still ends as ttt's do.
            out.line(HistoryText.caption(record) + "\n" + PlayTerms.verdict(record.result()) + "\n"
                    + Notation.history(record.moves()));
            terms.recorder().accept(record);
        }
    }

    static LineReader lines(InputStream in) {
        return LineReader.ofText(in, MAX_LINE_LENGTH);
    }

    private static void announceReply(Game game, Mark person, Stdout out) {
        int plies = game.position().plies();
        if (game.position().turn() == person && plies > game.opening()) {
            out.line(person.other() + " plays " + game.moves().get(plies - 1));
        }
    }

    /** Prompts until a legal move is typed, or the input ends. */
    static Optional<Cell> askForCell(Position position, LineReader lines, Stdout out) throws IOException {
        while (true) {
            out.print(PlainBoard.of(position) + "\n" + position.turn() + "> ");
            out.flush();
            LineReader.Line line = lines.read();
            if (line == null) {
                return Optional.empty();
            }
            // Nothing echoes the newline on a pipe.
            out.print("\n");
            try {
                if (line.tooLong()) {
                    out.line("that line is longer than the limit of " + MAX_LINE_LENGTH + " characters");
                } else if (!line.text().isEmpty()) {
                    Cell cell = Cell.parse(line.text());
                    position.play(cell);
                    return Optional.of(cell);
                }
            } catch (IllegalArgumentException e) {
                out.line(Failure.reason(e));
            }
        }
    }
}
