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

/**
 * A program that plays by the bot protocol of {@code docs/bots.md}: a line of JSON on its stdin, a move on its stdout.
 */
public final class BotAgent extends ExternalAgent {
    /** Whether the last turn has been answered, rightly or wrongly. */
    private boolean inSync;

    public BotAgent(ProcessSpec launch, Limits limits) {
        super(launch, limits, Optional.empty());
    }

    @Override
    protected void greet(ExternalProcess process, Rules rules) {}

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
        process.send(BotLine.turn(
                        game.game(),
                        game.round(),
                        request.position(),
                        game.moves(),
                        time.isZero() ? timeout() : time,
                        "")
                .line());
        String answer = process.receive(process.deadline(limit)).orElseThrow(() -> PlayerFault.timeout(limit));
        noteAnswer();
        inSync = true;
        return BotAnswer.read(answer, request.position());
    }

    /** A bot is always told how long it has, even without a {@code time=} of its own. */
    @Override
    public Limits limitsForDeadline(Duration time) {
        return Limits.NONE.withTime(time);
    }

    /** A bot has no greeting to answer, so it counts as started as soon as its process is alive. */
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
        process()
                .ifPresent(bot -> bot.tell(
                        () -> new BotLine.Result(side, new Event.Result(game.game(), game.round(), record)).line()));
    }
}
