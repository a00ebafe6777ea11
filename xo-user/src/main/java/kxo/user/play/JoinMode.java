package kxo.user.play;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import kxo.ai.Agent;
import kxo.ai.bot.Guest;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.RunningClock;
import kxo.base.Threads;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.play.PeriodicTask;
import kxo.protocol.BotLine;
import kxo.protocol.Event;
import kxo.record.HistoryText;
import kxo.user.console.Stdout;
import kxo.user.screen.ScreenLoop;

/** Plays as a guest in a daemon: a person on the screen or on a pipe, or an agent. Each leaves after {@code games}. */
public final class JoinMode {
    private JoinMode() {}

    public static void onScreen(
            Guest guest, String opponent, long games, Consumer<GameRecord> keeper, boolean ascii, Stdout out)
            throws IOException {
        ScreenLoop loop = new ScreenLoop();
        GuestSession session = new GuestSession(guest.rules(), opponent, games, guest::answer, System::nanoTime);
        Threads.start("daemon", () -> {
            try {
                while (true) {
                    BotLine line = guest.next();
                    loop.execute(() -> {
                        session.receive(line);
                        if (line instanceof BotLine.Result over) {
                            keeper.accept(over.result().record());
                        }
                    });
                }
            } catch (Failure e) {
                loop.execute(() -> session.end(Failure.reason(e)));
            }
        });
        new PeriodicTask(loop, session::tick).start(RunningClock.PERIOD);
        PlayMode.show(session, loop, ascii, out);
        session.finished().forEach(game -> out.line(HistoryText.of(game)));
        if (!session.farewell().isEmpty()) {
            out.line(session.farewell());
        }
    }

    /** A person types a cell a line, as in {@code play}. */
    public static void onPipe(Guest guest, long games, InputStream in, Stdout out) throws IOException {
        LineReader typed = PipePlay.lines(in);
        out.line(guest.rules() + ". Type a cell, such as A1.");
        for (long played = 0; played < games; ) {
            BotLine line = guest.next();
            if (line instanceof BotLine.YourTurn turn) {
                Optional<Cell> cell = PipePlay.askForCell(turn.position(), typed, out);
                if (cell.isEmpty()) {
                    out.line("\nThe input has ended.");
                    return;
                }
                guest.answer(cell.get().toString());
            } else if (line instanceof BotLine.Result over) {
                out.line(HistoryText.of(over.result().record()) + "\n"
                        + PlayTerms.verdict(over.result().record().result()));
                played++;
            } else if (line instanceof BotLine.Notice notice && notice.event() instanceof Event.End) {
                return;
            }
        }
    }

    /** The agent is made anew, by {@code agents}, whenever the daemon's rules change. */
    public static void withAgent(Guest guest, long games, Function<Rules, Agent> agents, Stdout out)
            throws InterruptedException {
        Map<Rules, Agent> current = new HashMap<>();
        Function<BotLine.YourTurn, Agent> forTurn = turn -> {
            if (!current.containsKey(turn.rules())) {
                current.values().forEach(Agent::close);
                current.clear();
            }
            return current.computeIfAbsent(turn.rules(), agents);
        };
        try {
            for (long played = 0; played < games; played++) {
                Optional<GameRecord> game = guest.playWith(forTurn);
                if (game.isEmpty()) {
                    return;
                }
                out.line(HistoryText.of(game.get()));
            }
        } finally {
            current.values().forEach(Agent::close);
        }
    }
}
