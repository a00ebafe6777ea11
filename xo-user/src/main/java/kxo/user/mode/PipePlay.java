package kxo.user.mode;

import java.io.IOException;
import java.io.InputStream;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Notation;
import kxo.play.Game;
import kxo.play.Seat;
import kxo.user.arena.Thinker;
import kxo.user.terminal.Stdout;
import kxo.user.view.PlainBoard;

/** One game against a person who types a cell a line, as in ttt. */
public final class PipePlay {
    private static final int MAX_LINE_BYTES = 256;

    private PipePlay() {}

    public static void run(Challenge challenge, InputStream in, Stdout out) throws IOException, InterruptedException {
        LineReader lines = new LineReader(in, MAX_LINE_BYTES);
        Game game = challenge.start(1);
        out.line(challenge.settings().rules() + ". You are " + challenge.side() + "; type a cell, such as A1.");
        try (Seat seat = new Seat(challenge.opponent());
                Thinker thinker = new Thinker(challenge.settings())) {
            while (!game.isOver()) {
                if (game.position().turn() != challenge.side()) {
                    if (game.accept(thinker.ask(seat.agent(), game.position(), game.moveSeed()))) {
                        out.line(challenge.side().other() + " plays "
                                + game.moves().get(game.moves().size() - 1));
                    }
                } else if (!askPerson(game, lines, out)) {
                    out.line("\nThe input ended before the game did.");
                    return;
                }
            }
        }
        GameRecord record = game.record();
        out.line(PlainBoard.of(game.position()) + (record.forfeited() ? "\n" + Text.plain(record.reason()) : ""));
        out.line(Challenge.verdict(record.result()));
        out.line(Notation.history(record.moves()));
        challenge.recorder().accept(record);
    }

    /** Prompts once. False at the end of the input. */
    private static boolean askPerson(Game game, LineReader lines, Stdout out) throws IOException {
        out.print(PlainBoard.of(game.position()) + "\n" + game.position().turn() + "> ");
        out.flush();
        LineReader.Line line = lines.read();
        if (line == null) {
            return false;
        }
        // Nothing echoes the newline on a pipe.
        out.print("\n");
        try {
            if (line.tooLong()) {
                out.line("that line is longer than the limit of " + MAX_LINE_BYTES + " bytes");
            } else if (!line.text().isEmpty()) {
                game.play(Cell.parse(line.text()));
            }
        } catch (IllegalArgumentException e) {
            out.line(Failure.reason(e));
        }
        return true;
    }
}
