package kxo.user.tools.play;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Notation;
import kxo.record.HistoryText;
import kxo.user.console.Stdout;
import kxo.user.viewer.board.PlainBoard;
import kxo.user.viewer.terminal.EventLoop;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Session} without a terminal. Prints the board and a prompt, and reads one move from each line. */
final class PipePlay {
    private static final int MAX_LINE_LENGTH = 256;

    private final EventLoop loop;
    private final LineReader input;
    private final Stdout out;
    private final Executor reading = Threads.background("input");
    private @Nullable CompletableFuture<Optional<LineReader.Line>> nextLine;

    PipePlay(EventLoop loop, InputStream in, Stdout out) {
        this.loop = loop;
        this.out = out;
        input = LineReader.ofText(in, MAX_LINE_LENGTH);
    }

    /** Plays one game against an agent. The output imitates ttt, the terminal game from which kxo is derived. */
    void playLocal(LocalSession session) throws IOException, InterruptedException {
        out.line(session.board().position().rules() + ". You are " + session.side() + "; type a cell, such as A1.");
        Runnable announce = () ->
                session.agentsMove().ifPresent(move -> out.line(session.side().other() + " plays " + move));
        GameRecord game = playGame(session, announce);
        if (game == null) {
            out.line("\nThe input ended before the game did.");
            return;
        }
        if (!game.result().isOver()) {
            throw new Failure(game.reason());
        }
        announce.run();
        out.line(PlainBoard.of(game.lastPosition()) + (game.forfeited() ? "\n" + Text.escape(game.reason()) : ""));
        // Print the caption first, so that the output ends with the result and then the moves, as ttt's does.
        out.line(HistoryText.caption(game));
        out.line(Session.resultMessage(game.result()) + "\n" + Notation.history(game.moves()));
    }

    void playAsGuest(GuestSession session) throws IOException, InterruptedException {
        out.line(session.board().position().rules() + ". Type a cell, such as A1.");
        while (!session.isOver()) {
            GameRecord game = playGame(session, () -> {});
            if (game != null) {
                out.line(HistoryText.of(game) + "\n" + Session.resultMessage(game.result()));
                if (!session.isOver()) {
                    session.act(Action.NEW_GAME);
                }
            } else if (!session.isOver()) {
                out.line("\nThe input has ended.");
                return;
            }
        }
        session.throwIfFailed();
        if (!session.exitMessage().isEmpty()) {
            out.line(session.exitMessage());
        }
    }

    /** Plays one game and returns its record. Returns null if the input or the session ends before the game does. */
    private @Nullable GameRecord playGame(Session session, Runnable beforePrompt)
            throws IOException, InterruptedException {
        while (session.result().isEmpty() && !session.isOver()) {
            if (session.isUsersTurn()) {
                beforePrompt.run();
                if (!playTypedMove(session)) {
                    break;
                }
            } else {
                loop.runNextTask();
            }
        }
        return session.result().orElse(null);
    }

    /** Prompts until the user types a legal move or the turn ends. Returns false if the input ends first. */
    private boolean playTypedMove(Session session) throws IOException, InterruptedException {
        while (true) {
            out.print(PlainBoard.of(session.board().position()) + "\n" + session.side() + "> ");
            out.flush();
            // Read the input on another thread, so that the event loop can keep checking the user's time limit.
            if (nextLine == null) {
                nextLine = CompletableFuture.supplyAsync(() -> Optional.ofNullable(Uncheck.get(input::read)), reading)
                        .whenCompleteAsync((line, fault) -> {}, loop);
            }
            while (!nextLine.isDone()) {
                loop.runNextTask();
                if (!session.isUsersTurn() || session.isOver()) {
                    out.print("\n");
                    return true;
                }
            }
            LineReader.Line line = Threads.await(nextLine).orElse(null);
            nextLine = null;
            if (line == null) {
                return false;
            }
            // A pipe doesn't echo the user's newline, so end the prompt's line here.
            out.print("\n");
            try {
                if (line.tooLong()) {
                    out.line("that line is longer than the limit of " + MAX_LINE_LENGTH + " characters");
                } else if (!line.text().isEmpty()) {
                    // NFKC normalization turns full-width characters, such as "ｄ４" from an input method, into ASCII.
                    session.play(Cell.parse(Normalizer.normalize(line.text(), Normalizer.Form.NFKC)));
                    return true;
                }
            } catch (IllegalArgumentException e) {
                out.line(Failure.reason(e));
            }
        }
    }
}
