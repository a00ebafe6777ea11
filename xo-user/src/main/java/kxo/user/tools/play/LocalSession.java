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

/** The user's games against an agent in this process, without a daemon. All searches run on background threads. */
final class LocalSession implements Session {
    private final GameClock clock;
    private final SearchPool pool;
    private final BackgroundWorker worker;
    private PlaySettings settings;
    private Referee referee;
    private @Nullable Turn usersTurn;
    private long gameNumber = 1;
    /** The records saved for the current game. There may be several, because undo can reopen a finished game. */
    private final Set<GameRecord> recordedEndings = new HashSet<>();

    private Score earlierScore = Score.NONE;
    private @Nullable Cell hint;
    private List<String> remarks = List.of();

    LocalSession(PlaySettings settings, ScheduledExecutor loop, SearchPool pool, Executor background) {
        this.settings = settings;
        this.pool = pool;
        clock = new GameClock(loop);
        worker = new BackgroundWorker(background, loop);
        referee = newGame();
        advance();
    }

    private Referee newGame() {
        Player user = turn -> usersTurn = turn;
        Player agent = new AgentPlayer(settings.opponent(), pool);
        boolean userIsO = settings.side() == Mark.O;
        Game game = settings.start(gameNumber);
        return new Referee(clock, game, userIsO ? user : agent, userIsO ? agent : user, replied -> advance());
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
            case SWAP_MARKS -> restart(settings.withSidesSwapped());
            case SWAP_FIRST -> restart(settings.withOtherFirst());
            case NEXT_LEVEL -> restart(settings.withNextLevel());
            default -> restart(settings);
        }
    }

    @Override
    public Mark side() {
        return settings.side();
    }

    Game game() {
        return referee.game();
    }

    @Override
    public boolean isInProgress() {
        return !game().isOver() && pliesBeforeOwnMove() >= game().opening();
    }

    @Override
    public boolean isUsersTurn() {
        return usersTurn != null;
    }

    @Override
    public Optional<GameRecord> result() {
        return game().isOver() ? Optional.of(game().annotatedRecord()) : Optional.empty();
    }

    /** Returns the last move if the agent chose that move, and not the random opening or the opening book. */
    Optional<Cell> agentsMove() {
        int plies = game().position().plies();
        boolean agentMovedLast = game().position().turn() == side() && plies > game().opening();
        return agentMovedLast ? Optional.of(game().moves().get(plies - 1)) : Optional.empty();
    }

    private int pliesBeforeOwnMove() {
        Position position = game().position();
        return position.plies() - (position.turn() == settings.side() ? 2 : 1);
    }

    @Override
    public Optional<StatusLine> status() {
        if (game().isOver()) {
            String message = resultMessageForUser(game().record().result());
            return Optional.of(new StatusLine(message, Style.BANNER));
        }
        return usersTurn == null ? Optional.of(new StatusLine("Thinking…", Style.FAINT)) : Optional.empty();
    }

    @Override
    public void play(Cell cell) {
        if (usersTurn == null) {
            String waiting = "wait: it is " + side().other() + "'s turn";
            throw new IllegalArgumentException(game().isOver() ? "the game is over" : waiting);
        }
        // Throw now if the move is illegal, so that the user can try again instead of forfeiting the game.
        game().position().play(cell);
        usersTurn.reply(new Reply.Move(cell));
        usersTurn = null;
    }

    /** Undoes the user's last move, and the agent's reply to that move. */
    private void undo() {
        int plies = pliesBeforeOwnMove();
        if (plies < game().opening()) {
            throw new IllegalArgumentException("you have no move to undo");
        }
        referee.switchTo(game().rewoundTo(plies));
        advance();
    }

    private void resign() {
        if (!game().isOver()) {
            referee.switchTo(game().concededBy(settings.side(), Ending.RESIGNATION));
            advance();
        }
    }

    private void askForHint() {
        if (usersTurn == null) {
            throw new IllegalArgumentException("you can get a hint only on your turn");
        }
        Position position = game().position();
        long seed = game().moveSeed();
        Agent best = Level.PERFECT.agent().prepare(position.rules()).create();
        remarks = List.of("Looking for a hint...");
        worker.cancel();
        worker.start(() -> best.choose(position, seed), answer -> {
            hint = answer.move();
            remarks = List.of("Hint: " + answer.move() + " (" + Scores.describe(answer) + " with best play).");
        });
    }

    private void restart(PlaySettings next) {
        referee.suspend();
        boolean samePlayers = next.side() == side() && next.opponent().equals(settings.opponent());
        earlierScore = samePlayers ? score() : Score.NONE;
        settings = next;
        gameNumber++;
        recordedEndings.clear();
        referee = newGame();
        advance();
    }

    /** Requests the next move or records the result. Must be called after every change to the game. */
    private void advance() {
        worker.cancel();
        hint = null;
        remarks = List.of();
        usersTurn = null;
        referee.advance();
        game().callOffCause().ifPresent(cause -> remarks = List.of("Called off: " + cause));
        result().filter(game -> game.result().isOver()).ifPresent(this::onGameOver);
    }

    private void onGameOver(GameRecord record) {
        if (recordedEndings.add(game().record())) {
            settings.recorder().accept(record);
        }
        String invitation = "Press r to review the game.";
        remarks = List.of(invitation);
        // Reviewing a small board is quick, so run the review now and show its conclusion.
        if (record.rules().cells() <= Negamax.SOLVED_EMPTIES) {
            worker.start(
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
        Players players = Session.players(side(), "you", settings.opponent().name());
        // Hide the agent's evaluation, which would tell the user who is winning.
        Map<Mark, Thought> shown = new HashMap<>(game.thoughts());
        shown.replaceAll((side, all) -> new Thought(
                all.millis(), all.nodes(), Value.UNKNOWN, OptionalDouble.empty(), all.totalMillis(), all.note()));
        return new Event.Board(1, gameNumber, game.position(), game.moves(), players, shown, score());
    }

    @Override
    public void close() {
        worker.cancel();
        referee.suspend();
    }
}
