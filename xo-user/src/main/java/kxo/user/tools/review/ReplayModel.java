package kxo.user.tools.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.ai.Answer;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.MoveNote;
import kxo.game.Notation;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.protocol.Event;
import kxo.protocol.Score;
import kxo.user.tools.analysis.Analyst;
import kxo.user.tools.analysis.Scores;
import kxo.user.viewer.board.CellLabel;
import kxo.user.viewer.board.GameHeader;
import kxo.user.viewer.board.GamePanel;
import kxo.user.viewer.board.GameView;
import kxo.user.viewer.board.Overlay;
import kxo.user.viewer.board.ScoreGraph;
import kxo.user.viewer.terminal.BackgroundWorker;
import kxo.user.viewer.terminal.PageStack;
import org.jspecify.annotations.Nullable;

/** One game in a replay: the move that is shown, the game's review, and any other moves that the person tries. */
final class ReplayModel {
    private static final int MAX_REPLIES = 7;

    private final GameRecord game;
    private final AgentSpec agent;
    private final PageStack pages;
    private final BackgroundWorker reviews;
    private final BackgroundWorker analyses;
    private final AtomicReference<Reviewer.Progress> progress = new AtomicReference<>(Reviewer.Progress.NONE);
    private boolean reviewing;
    private boolean seekingLoss;
    private @Nullable Review review;
    private int ply;

    /** The moves that the person has tried after {@link #ply}, or null while the game's own moves are shown. */
    private @Nullable List<Cell> tried;

    private boolean valuesShown;

    /** The scores of the moves in the shown position, best first. Unless values are shown, only the best is here. */
    private List<Answer> scores = List.of();

    private Consumer<Cell> onBestMove = cell -> {};

    /** {@code agent} reviews the game, and scores its positions. */
    ReplayModel(GameRecord game, AgentSpec agent, PageStack pages) {
        this.game = game;
        this.agent = agent;
        this.pages = pages;
        reviews = pages.newWorker();
        analyses = pages.newWorker();
    }

    void stopSearching() {
        reviews.cancel();
        analyses.cancel();
    }

    GameRecord game() {
        return game;
    }

    int ply() {
        return ply;
    }

    boolean isTrying() {
        return tried != null;
    }

    /** Whether a review is done or under way. */
    boolean isReviewed() {
        return reviewing || review != null;
    }

    private List<Cell> moves() {
        return Stream.concat(game.moves().stream().limit(ply), tried == null ? Stream.empty() : tried.stream())
                .toList();
    }

    private Position position() {
        return Position.after(game.rules(), game.first(), moves());
    }

    void stepTo(int wanted) {
        ply = Math.max(0, Math.min(game.moves().size(), wanted));
        seekingLoss = false;
        analyze();
    }

    void startReview() {
        if (!isReviewed()) {
            reviewing = true;
            reviews.start(() -> Reviewer.review(game, agent, progress::set), found -> {
                review = found;
                reviewing = false;
                if (seekingLoss) {
                    showLoss();
                }
            });
        }
    }

    /** Goes to just before the move that lost, or else the first mistake, as soon as the review has found it. */
    void showLoss() {
        if (review == null) {
            seekingLoss = true;
            startReview();
        } else {
            Review known = review;
            known.losingMove().or(() -> known.mistakes().stream().findFirst()).ifPresent(move -> stepTo(move.ply()));
        }
    }

    /** Goes to just before the next or the previous mistake, wrapping around at the ends of the game. */
    void showMistake(int direction) {
        if (review == null) {
            showLoss();
        } else {
            int places = game.moves().size() + 1;
            review.mistakes().stream()
                    .min(Comparator.comparingInt(move -> Math.floorMod(direction * (move.ply() - ply) - 1, places)))
                    .ifPresent(move -> stepTo(move.ply()));
        }
    }

    void toggleValues() {
        valuesShown = !valuesShown;
        analyze();
    }

    /** Lets other moves be played from here. {@code bestMoves} is told the best move in each position. */
    void startTrying(Consumer<Cell> bestMoves) {
        int from = position().outcome().isOver() ? ply - 1 : ply;
        tried = List.of();
        onBestMove = bestMoves;
        stepTo(from);
    }

    void tryMove(Cell cell) {
        position().play(cell);
        tried = Lists.plus(Objects.requireNonNull(tried), cell);
        analyze();
    }

    /** Takes back a tried move or, if there is none, goes back to the game. */
    void takeBack() {
        tried = tried == null || tried.isEmpty() ? null : tried.subList(0, tried.size() - 1);
        analyze();
    }

    void stopTrying() {
        tried = null;
        analyze();
    }

    private void analyze() {
        analyses.cancel();
        scores = List.of();
        Position position = position();
        if (position.outcome().isOver() || !(valuesShown || isTrying())) {
            return;
        }
        boolean all = valuesShown;
        // The review has already searched this position, and more deeply than a new search would.
        Optional<Answer> known = nextMistake().map(ReviewedMove::best);
        analyses.start(
                () -> {
                    try (Analyst analyst = Analyst.of(agent, game.rules())) {
                        return all
                                ? analyst.all(position, done -> {})
                                : List.of(known.isPresent() ? known.get() : analyst.best(position));
                    }
                },
                found -> {
                    scores = found;
                    onBestMove.accept(found.get(0).move());
                });
    }

    /** Shows the command that analyzes this position, and prints it again when the screen closes. */
    void printCommand() {
        pages.printOnExit(analyzeCommand());
        pages.showNote("Printed when you leave: " + analyzeCommand());
    }

    private String analyzeCommand() {
        Rules rules = game.rules();
        return "xo-user analyze --size "
                + (rules.columns() == rules.rows() ? Integer.toString(rules.rows()) : rules.size())
                + (rules.goal() == Rules.usualGoal(rules.columns(), rules.rows()) ? "" : " --goal " + rules.goal())
                + (rules.exact() ? " --exact" : "")
                + (game.first() == Mark.O ? "" : " --first X")
                + " " + (moves().isEmpty() ? "Moves:" : Notation.join(moves(), " "));
    }

    /** The game's next move, if the game is shown and that move is a mistake. */
    Optional<ReviewedMove> nextMistake() {
        boolean inGame = ply < game.moves().size() && (tried == null || tried.isEmpty());
        return review == null || !inGame
                ? Optional.empty()
                : Optional.of(review.moves().get(ply))
                        .filter(move -> move.verdict().isPresent());
    }

    GameView view(Optional<Cell> cursor) {
        Event.Board board = new Event.Board(
                1, 1, position(), moves(), game.players(), isReviewed() ? Map.of() : thoughts(), Score.NONE);
        Optional<GameRecord> result = ply == game.moves().size() && !isTrying() ? Optional.of(game) : Optional.empty();
        Optional<ScoreGraph> graph = Optional.ofNullable(review).map(found -> found.graph(OptionalInt.of(ply)));
        GamePanel panel = new GamePanel(new GameHeader(board, result, cursor.isEmpty()), graph, remarks());
        return new GameView(board, cursor, valuesShown ? values() : advice(), panel);
    }

    /** What the record says of each side's latest move. */
    private Map<Mark, Thought> thoughts() {
        Map<Mark, Thought> latest = new EnumMap<>(Mark.class);
        for (int earlier = 0; earlier < ply; earlier++) {
            Mark side = game.mover(earlier);
            MoveNote note = game.note(earlier);
            double before = latest.containsKey(side) ? latest.get(side).totalMillis() : 0;
            note.ms()
                    .ifPresent(millis -> latest.put(
                            side, new Thought(millis, 0, Value.UNKNOWN, note.estimate(), before + millis, "")));
        }
        return latest;
    }

    private Overlay values() {
        return ScoreOverlay.overlay(scores, position().turn());
    }

    /** The best move or, before a mistake, that mistake. */
    private Overlay advice() {
        if (review == null || nextMistake().isEmpty()) {
            return scores.isEmpty()
                    ? Overlay.NONE
                    : Overlay.NONE.plus(Map.of(scores.get(0).move(), CellLabel.HINT));
        }
        ReviewedMove mistake = nextMistake().get();
        return MistakeOverlay.of(mistake, review.explanation(mistake));
    }

    /** How far the review has searched, once there is a review. */
    Optional<String> reviewExtent() {
        return Optional.ofNullable(review).map(Review::extent);
    }

    private List<String> remarks() {
        if (valuesShown || isTrying()) {
            return position().outcome().isOver()
                    ? List.of()
                    : scores.isEmpty() ? List.of("Searching...") : positionRemarks();
        }
        if (review == null) {
            return reviewing ? soFar(Objects.requireNonNull(progress.get())) : List.of();
        }
        Optional<ReviewedMove> mistake = nextMistake();
        List<String> remarks = new ArrayList<>();
        if (mistake.isEmpty() || mistake.equals(review.losingMove())) {
            review.conclusion().ifPresent(remarks::add);
        } else {
            remarks.add(review.remark(mistake.get()));
        }
        int count = review.mistakes().size();
        remarks.add("Mistakes found: " + (count == 0 ? "none" : count) + ".");
        return remarks;
    }

    private List<String> positionRemarks() {
        Answer best = scores.get(0);
        String line = "Best for " + position().turn() + ": " + best.move() + ", " + Scores.describe(best) + ".";
        return List.of(line + (best.line().size() > 1 ? " Then " + replies(best) : ""));
    }

    /** The start of the play that is expected after a move. */
    private static String replies(Answer move) {
        int end = Math.min(move.line().size(), 1 + MAX_REPLIES);
        return Notation.join(move.line().subList(1, end), " ")
                + (end < move.line().size() ? "…" : "");
    }

    /** What the review says of the last move on the board, such as "; H8: 52% for O". */
    String lastScore() {
        if (review == null || ply == 0) {
            return "";
        }
        ReviewedMove last = review.moves().get(ply - 1);
        return "; " + last.played().move() + ": " + Scores.describe(last.played()) + " for " + last.side();
    }

    private List<String> soFar(Reviewer.Progress known) {
        String count = "Reviewing from the end: " + known.scored() + " of "
                + Text.count(game.moves().size(), "move") + "...";
        return Stream.concat(Stream.of(count), known.mistakes().stream().map(ReviewedMove::remark))
                .toList();
    }
}
