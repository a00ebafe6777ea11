package kxo.user.play;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.Executor;
import kxo.ai.Agent;
import kxo.ai.catalog.Level;
import kxo.ai.negamax.Negamax;
import kxo.base.Lists;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.play.AgentPlayer;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.Owner;
import kxo.play.Player;
import kxo.play.Referee;
import kxo.play.Reply;
import kxo.play.SearchPool;
import kxo.play.Turn;
import kxo.protocol.Event;
import kxo.protocol.Score;
import kxo.user.review.BackgroundTask;
import kxo.user.review.Reviewer;
import kxo.user.review.Scores;
import kxo.user.screen.CellLabel;
import kxo.user.screen.GamePage;
import kxo.user.screen.ScreenBars.Notice;
import kxo.user.screen.Style;
import org.jspecify.annotations.Nullable;

/** A series of games between a person and an agent. The agent, hints and reviews all run in the background. */
final class PlaySession implements Session, AutoCloseable {
    private final GameClock clock;
    private final SearchPool pool;
    private final BackgroundTask adviser;
    private PlayTerms terms;
    private Referee referee;
    private @Nullable Turn personsTurn;
    private long round = 1;
    private long lastRecordedRound;
    private Score earlierScore = Score.NONE;
    private @Nullable Cell hint;
    private List<String> remarks = List.of();

    PlaySession(PlayTerms terms, Owner loop, SearchPool pool, Executor background) {
        this.terms = terms;
        this.pool = pool;
        clock = new GameClock(loop);
        adviser = new BackgroundTask(background, loop);
        referee = newGame();
        proceed();
    }

    private Referee newGame() {
        Player person = turn -> personsTurn = turn;
        Player agent = new AgentPlayer(terms.opponent(), pool);
        boolean noughts = terms.side() == Mark.O;
        return new Referee(
                clock, terms.start(round), noughts ? person : agent, noughts ? agent : person, replied -> proceed());
    }

    @Override
    public Set<Action> actions() {
        return EnumSet.allOf(Action.class);
    }

    @Override
    public void act(Action action) {
        switch (action) {
            case UNDO -> undo();
            case HINT -> askForHint();
            case RESIGN -> resign();
            case SWAP_MARKS -> restart(terms.withSidesSwapped());
            case SWAP_FIRST -> restart(terms.withOtherFirst());
            case LEVEL -> restart(terms.withNextLevel());
            default -> restart(terms);
        }
    }

    @Override
    public Rules rules() {
        return terms.settings().rules();
    }

    @Override
    public Mark side() {
        return terms.side();
    }

    Game game() {
        return referee.game();
    }

    @Override
    public boolean isUnderWay() {
        return !game().isOver() && pliesBeforeOwnMove() >= game().opening();
    }

    @Override
    public Optional<GameRecord> finishedGame() {
        return game().isOver() && game().callOffCause().isEmpty()
                ? Optional.of(game().annotatedRecord())
                : Optional.empty();
    }

    private int pliesBeforeOwnMove() {
        Position position = game().position();
        return position.plies() - (position.turn() == terms.side() ? 2 : 1);
    }

    @Override
    public Optional<Notice> status() {
        if (game().isOver()) {
            return Optional.of(new Notice(PlayTerms.verdict(game().record().result()), Style.BANNER));
        }
        return personsTurn == null ? Optional.of(new Notice("Thinking…", Style.FAINT)) : Optional.empty();
    }

    @Override
    public void play(Cell cell) {
        if (personsTurn == null) {
            throw new IllegalArgumentException(
                    game().isOver()
                            ? "the game is over"
                            : "wait: it is " + terms.side().other() + "'s turn");
        }
        // A slip of the finger is refused here, where the referee would call it a forfeit.
        game().position().play(cell);
        personsTurn.reply(new Reply.Move(cell));
        personsTurn = null;
    }

    /** Takes back the person's last move, and the answer to it. */
    private void undo() {
        int plies = pliesBeforeOwnMove();
        if (plies < game().opening()) {
            throw new IllegalArgumentException("there is no move of yours to take back");
        }
        referee.switchTo(game().rewoundTo(plies));
        proceed();
    }

    private void resign() {
        if (!game().isOver()) {
            referee.switchTo(game().concededBy(terms.side(), Ending.RESIGNATION));
            proceed();
        }
    }

    private void askForHint() {
        if (personsTurn == null) {
            throw new IllegalArgumentException("a hint needs it to be your turn");
        }
        Position position = game().position();
        long seed = game().moveSeed();
        Agent best = Level.PERFECT.agent().prepare(position.rules()).create();
        remarks = List.of("Looking for a hint...");
        adviser.start(() -> best.choose(position, seed), answer -> {
            hint = answer.move();
            remarks = List.of("Hint: " + answer.move() + " (" + Scores.describe(answer) + " with best play).");
        });
    }

    /** Starts the next game, on these terms. */
    private void restart(PlayTerms next) {
        referee.suspend();
        earlierScore = next.side() == terms.side() && next.level().equals(terms.level()) ? score() : Score.NONE;
        terms = next;
        round++;
        referee = newGame();
        proceed();
    }

    private void proceed() {
        adviser.cancel();
        hint = null;
        remarks = List.of();
        personsTurn = null;
        referee.playOn();
        game().callOffCause().ifPresent(cause -> remarks = List.of("Called off: " + cause));
        finishedGame().ifPresent(this::conclude);
    }

    private void conclude(GameRecord record) {
        // The first ending is the result. What follows an undo is practice.
        if (lastRecordedRound < round) {
            lastRecordedRound = round;
            terms.recorder().accept(record);
        }
        String invitation = "Press w to review the game.";
        remarks = List.of(invitation);
        // A small board is solved at once, so nobody need ask.
        if (rules().cells() <= Negamax.SOLVED_EMPTIES) {
            adviser.start(
                    () -> Reviewer.review(record, Reviewer.defaultAgent(record.rules()), done -> {}),
                    review -> remarks = Lists.plus(review.conclusion().stream().toList(), invitation));
        }
    }

    private Score score() {
        Outcome result = game().record().result();
        return result.isOver() ? earlierScore.plus(result) : earlierScore;
    }

    @Override
    public GamePage page(Cell cursor) {
        Game game = game();
        String name = terms.opponent().name();
        Players players = terms.side() == Mark.O ? new Players("you", name) : new Players(name, "you");
        // The agent's opinion would give the game away, so only its time is shown.
        Map<Mark, Thought> shown = new HashMap<>(game.thoughts());
        shown.replaceAll((side, thought) -> new Thought(
                thought.millis(),
                thought.nodes(),
                Value.UNKNOWN,
                OptionalDouble.empty(),
                thought.totalMillis(),
                thought.note()));
        return new GamePage(
                new Event.Board(1, round, game.position(), game.moves(), players, shown, score()),
                game.isOver() ? Optional.of(game.record()) : Optional.empty(),
                Optional.empty(),
                game.isOver() ? Optional.empty() : Optional.of(cursor),
                hint == null ? Map.of() : Map.of(hint, CellLabel.HINT),
                Optional.empty(),
                remarks);
    }

    @Override
    public void close() {
        adviser.cancel();
        referee.suspend();
    }
}
