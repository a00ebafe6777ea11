package kxo.ai.bot;

import java.time.Duration;
import java.util.Optional;
import kxo.ai.Answer;
import kxo.ai.GameHistory;
import kxo.ai.Limits;
import kxo.ai.PlayerFault;
import kxo.ai.SearchRequest;
import kxo.ai.external.ExternalAgent;
import kxo.ai.external.ExternalProcess;
import kxo.ai.external.ProcessSpec;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.protocol.BotLine;
import kxo.protocol.Event;

/** An external agent that reads each turn as a line of JSON and prints its move, as in {@code docs/bots.md}. */
public final class BotAgent extends ExternalAgent {
    /** True if the bot has answered the last turn, even with an illegal move. */
    private boolean inSync;

    public BotAgent(ProcessSpec processSpec, Limits limits) {
        super(processSpec, limits, Optional.empty());
    }

    @Override
    protected void handshake(ExternalProcess process, Rules rules) {}

    @Override
    protected boolean resume(ExternalProcess process, Position position) {
        return true;
    }

    @Override
    protected Answer ask(ExternalProcess process, SearchRequest request) throws InterruptedException {
        Duration time = request.limits().time();
        Duration limit = limit(time);
        GameHistory game = request.game().get();
        inSync = false;
        Duration told = time.isZero() ? timeout() : time;
        BotLine turn = BotLine.turn(game.boardNumber(), game.round(), request.position(), game.moves(), told, "");
        process.send(turn.line());
        process.supervisor().beginTurn();
        String answer = process.receive(process.deadline(limit)).orElseThrow(() -> PlayerFault.timeout(limit));
        markAnswered();
        process.supervisor().endTurn();
        inSync = true;
        return BotAnswer.read(answer, request.position());
    }

    @Override
    public Optional<Duration> chargedTime() {
        return process().flatMap(process -> process.supervisor().chargedTime());
    }

    /** Always sets a time limit, even without {@code time=}, because every turn tells the bot how long it may think. */
    @Override
    public Limits limitsForDeadline(Duration time) {
        return Limits.NONE.withTime(time);
    }

    /** Returns true as soon as the process is alive, because the bot protocol has no handshake to wait for. */
    @Override
    protected boolean hasStarted() {
        return super.hasStarted() || process().filter(ExternalProcess::isAlive).isPresent();
    }

    @Override
    protected boolean isInSync() {
        return inSync;
    }

    @Override
    public void gameOver(GameHistory game, GameRecord record, Mark side) {
        BotLine result = new BotLine.Result(side, new Event.Result(game.boardNumber(), game.round(), record));
        process().ifPresent(bot -> bot.sendAsync(result::line));
    }
}
