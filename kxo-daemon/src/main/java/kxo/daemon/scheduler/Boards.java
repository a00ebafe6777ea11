package kxo.daemon.scheduler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.base.Lists;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.play.AgentPlayer;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.Player;
import kxo.play.SearchPool;
import kxo.protocol.Event;

/**
 * The daemon's boards, numbered from 1 without gaps. The boards of the current {@link Setup} come first, and the boards
 * that an {@link Extension} adds follow them. Used only on the tick thread.
 */
public final class Boards {
    private final List<BoardSession> sessions = new ArrayList<>();
    private final GameClock clock;
    private final SearchPool pool;
    private final GameTracer tracer;
    final Consumer<BoardSession> onReply;
    private final Statistics statistics;
    private Setup setup;

    /** {@code onReply} is called when a player on any board has chosen its move. */
    Boards(Setup setup, GameClock clock, SearchPool pool, GameTracer tracer, Consumer<BoardSession> onReply) {
        this.setup = setup;
        this.clock = clock;
        this.pool = pool;
        this.tracer = tracer;
        this.onReply = onReply;
        statistics = new Statistics(clock.executor());
        replace(setup);
    }

    void replace(Setup next) {
        setup = next;
        sessions.forEach(BoardSession::close);
        sessions.clear();
        for (int number = 1; number <= setup.boards(); number++) {
            Setup.Pairing pairing = setup.pairing(number, 1);
            Game game = setup.settings().start(pairing.names(), Mark.O, number, 1);
            sessions.add(new BoardSession(this, clock, game, player(pairing.noughts()), player(pairing.crosses())));
        }
        statistics.keepOnly(playerNames());
        statistics.trackLearners(setup);
    }

    public void add(BoardSession board) {
        sessions.add(board);
    }

    /** Removes some of an extension's boards, and renumbers the rest. Returns whether any board was removed. */
    public boolean remove(List<? extends BoardSession> unwanted) {
        boolean removed = sessions.removeAll(unwanted);
        for (int index = 0; removed && index < sessions.size(); index++) {
            tracer.renumbered(sessions.get(index).number(), index + 1);
            sessions.get(index).renumber(index + 1);
        }
        return removed;
    }

    Player player(AgentFactory agent) {
        return new AgentPlayer(agent, pool);
    }

    public Event.End history(int count) {
        List<Game> games = Lists.mapped(sessions, BoardSession::game);
        List<Game> playing = games.stream().filter(game -> !game.isOver()).toList();
        // Lists.mapped builds each game record only when it is sent, so unread replies can't fill the heap.
        return new Event.End(
                statistics.history(count),
                Lists.mapped(playing, game -> new Event.Result(game.boardNumber(), game.round(), game.record())));
    }

    /** Returns the names of the daemon's own agents, and of the players on an {@link Extension}'s boards. */
    public List<String> playerNames() {
        List<String> names = new ArrayList<>(Lists.mapped(setup.agents(), AgentFactory::name));
        for (BoardSession board : sessions.subList(setup.boards(), sessions.size())) {
            Players players = board.game().players();
            Collections.addAll(names, players.o(), players.x());
        }
        return names;
    }

    public List<BoardSession> all() {
        return Collections.unmodifiableList(sessions);
    }

    public Setup setup() {
        return setup;
    }

    public Statistics statistics() {
        return statistics;
    }
}
