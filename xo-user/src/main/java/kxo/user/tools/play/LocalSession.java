package kxo.user.tools.play;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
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
import kxo.game.Thought;
import kxo.game.Value;
import kxo.play.AgentPlayer;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.Player;
import kxo.play.Referee;
import kxo.play.Reply;
import kxo.play.ScheduledExecutor;
import kxo.play.SearchPool;
import kxo.play.Turn;
import kxo.protocol.Event;
import kxo.protocol.Score;
import kxo.user.tools.analysis.Scores;
import kxo.user.tools.review.Reviewer;
import kxo.user.viewer.terminal.BackgroundWorker;
import kxo.user.viewer.terminal.StatusLine;
import kxo.user.viewer.terminal.Style;
import org.jspecify.annotations.Nullable;

/** A person's games against an agent in this process. The agent, the hints and the reviews search in the background. */
final class LocalSession implements Session {
    private final GameClock clock;
    private final SearchPool pool;
    private final BackgroundWorker adviser;
    private PlaySettings terms;
    private Referee referee;
    private @Nullable Turn personsTurn;
    private long gameNumber = 1;
    /** An undo can give one game several endings. */
    private final Set<GameRecord> recordedEndings = new HashSet<>();

    private Score earlierScore = Score.NONE;
    private @Nullable Cell hint;
    private List<String> remarks = List.of();

    LocalSession(PlaySettings terms, ScheduledExecutor loop, SearchPool pool, Executor background) {
        this.terms = terms;
        this.pool = pool;
        clock = new GameClock(loop);
        adviser = new BackgroundWorker(background, loop);
        referee = newGame();
        proceed();
    }

    private Referee newGame() {
        Player person = turn -> personsTurn = turn;
        Player agent = new AgentPlayer(terms.opponent(), pool);
        boolean noughts = terms.side() == Mark.O;
        return new Referee(
                clock,
                terms.start(gameNumber),
                noughts ? person : agent,
                noughts ? agent : person,
                replied -> proceed());
    }

    @Override
    public String pageName() {
        return "play";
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
            case NEXT_LEVEL -> restart(terms.withNextLevel());
            default -> restart(terms);
        }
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
    public boolean isPersonsTurn() {
        return personsTurn != null;
    }

    @Override
    public Optional<GameRecord> result() {
        return game().isOver() ? Optional.of(game().annotatedRecord()) : Optional.empty();
    }

    /** The last move on the board, if the agent chose it. */
    Optional<Cell> agentsMove() {
        int plies = game().position().plies();
        boolean agentMovedLast = game().position().turn() == side() && plies > game().opening();
        return agentMovedLast ? Optional.of(game().moves().get(plies - 1)) : Optional.empty();
    }

    private int pliesBeforeOwnMove() {
        Position position = game().position();
        return position.plies() - (position.turn() == terms.side() ? 2 : 1);
    }

    @Override
    public Optional<StatusLine> status() {
        if (game().isOver()) {
            return Optional.of(new StatusLine(verdictForPerson(game().record().result()), Style.BANNER));
        }
        return personsTurn == null ? Optional.of(new StatusLine("Thinking…", Style.FAINT)) : Optional.empty();
    }

    @Override
    public void play(Cell cell) {
        if (personsTurn == null) {
            throw new IllegalArgumentException(
                    game().isOver()
                            ? "the game is over"
                            : "wait: it is " + terms.side().other() + "'s turn");
        }
        // An illegal move is refused here, because the referee would call it a forfeit.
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
        adviser.cancel();
        adviser.start(() -> best.choose(position, seed), answer -> {
            hint = answer.move();
            remarks = List.of("Hint: " + answer.move() + " (" + Scores.describe(answer) + " with best play).");
        });
    }

    /** Starts the next game, on these terms. */
    private void restart(PlaySettings next) {
        referee.suspend();
        earlierScore = next.side() == terms.side() && next.level().equals(terms.level()) ? score() : Score.NONE;
        terms = next;
        gameNumber++;
        recordedEndings.clear();
        referee = newGame();
        proceed();
    }

    /** Lets the referee play on, after any change to the game. */
    private void proceed() {
        adviser.cancel();
        hint = null;
        remarks = List.of();
        personsTurn = null;
        referee.advance();
        game().callOffCause().ifPresent(cause -> remarks = List.of("Called off: " + cause));
        result().filter(game -> game.result().isOver()).ifPresent(this::conclude);
    }

    private void conclude(GameRecord record) {
        if (recordedEndings.add(game().record())) {
            terms.recorder().accept(record);
        }
        String invitation = "Press r to review the game.";
        remarks = List.of(invitation);
        // A small board is reviewed in a moment, so its conclusion is shown without a key press.
        if (record.rules().cells() <= Negamax.SOLVED_EMPTIES) {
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
    public List<String> remarks() {
        return remarks;
    }

    @Override
    public Optional<Cell> hint() {
        return Optional.ofNullable(hint);
    }

    @Override
    public Event.Board board() {
        Game game = game();
        Players players = Session.players(side(), "you", terms.opponent().name());
        // The agent's opinion would give the game away, so only its time is shown.
        Map<Mark, Thought> shown = new HashMap<>(game.thoughts());
        shown.replaceAll((side, thought) -> new Thought(
                thought.millis(),
                thought.nodes(),
                Value.UNKNOWN,
                OptionalDouble.empty(),
                thought.totalMillis(),
                thought.note()));
        return new Event.Board(1, gameNumber, game.position(), game.moves(), players, shown, score());
    }

    @Override
    public void close() {
        adviser.cancel();
        referee.suspend();
    }
}
