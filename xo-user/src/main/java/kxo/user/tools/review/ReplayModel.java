package kxo.user.tools.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import kxo.ai.Answer;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.MoveNote;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.protocol.Event;
import kxo.protocol.Score;
import kxo.user.tools.analysis.Analyst;
import kxo.user.tools.analysis.Scores;
import kxo.user.viewer.board.GameHeader;
import kxo.user.viewer.board.GamePanel;
import kxo.user.viewer.board.GameView;
import kxo.user.viewer.board.Overlay;
import kxo.user.viewer.board.ScoreGraph;
import kxo.user.viewer.terminal.BackgroundWorker;
import kxo.user.viewer.terminal.PageStack;
import org.jspecify.annotations.Nullable;

/**
 * The state of one game in a {@link ReplayPage}: the current move, the game's review, and any variation. A variation is
 * a sequence of moves that the user tries in place of the game's moves. All methods run on the UI thread, and the
 * searches run in the background.
 */
final class ReplayModel {
    private static final int MAX_REPLIES = 7;

    final GameRecord game;
    private final AgentSpec agent;
    private final PageStack pages;
    private final BackgroundWorker reviewWorker;
    private final BackgroundWorker analysisWorker;
    private volatile Reviewer.Progress progress = Reviewer.Progress.NONE;
    private boolean reviewStarted;
    private boolean jumpWhenReviewed;

    private @Nullable Review review;
    /** The number of the game's moves that are on the board. */
    private int ply;

    /** The moves that the user has tried after {@link #ply}, or null when no variation is open. */
    private @Nullable List<Cell> variation;

    private boolean scoresShown;

    /** The scored moves of the position on the screen, best first. */
    private List<Answer> scores = List.of();

    private Consumer<Cell> onBestMove = cell -> {};

    ReplayModel(GameRecord game, AgentSpec agent, PageStack pages) {
        this.game = game;
        this.agent = agent;
        this.pages = pages;
        reviewWorker = pages.newWorker();
        analysisWorker = pages.newWorker();
    }

    void stopSearching() {
        reviewWorker.cancel();
        analysisWorker.cancel();
    }

    int ply() {
        return ply;
    }

    boolean isInVariation() {
        return variation != null;
    }

    boolean isReviewStarted() {
        return reviewStarted;
    }

    private List<Cell> moves() {
        return Lists.concat(game.moves().subList(0, ply), variation == null ? List.of() : variation);
    }

    private Position position() {
        return Position.after(game.rules(), game.first(), moves());
    }

    void stepTo(int wanted) {
        ply = Math.max(0, Math.min(game.moves().size(), wanted));
        jumpWhenReviewed = false;
        analyze();
    }

    void startReview() {
        if (!reviewStarted) {
            reviewStarted = true;
            reviewWorker.start(() -> Reviewer.review(game, agent, known -> progress = known), found -> {
                review = found;
                if (jumpWhenReviewed) {
                    showLosingMove();
                }
            });
        }
    }

    /** Goes to the position before the losing move, or else before the first mistake. Starts a review if needed. */
    void showLosingMove() {
        if (review == null) {
            jumpWhenReviewed = true;
            startReview();
        } else {
            Review known = review;
            known.losingMove().or(() -> known.mistakes().stream().findFirst()).ifPresent(move -> stepTo(move.ply()));
        }
    }

    /** Goes to the next (direction 1) or previous (direction -1) mistake, wrapping around at the ends of the game. */
    void showMistake(int direction) {
        if (review == null) {
            showLosingMove();
        } else {
            int positions = game.moves().size() + 1;
            review.mistakes().stream()
                    .min(Comparator.comparingInt(move -> Math.floorMod(direction * (move.ply() - ply) - 1, positions)))
                    .ifPresent(move -> stepTo(move.ply()));
        }
    }

    void toggleScores() {
        scoresShown = !scoresShown;
        analyze();
    }

    /** Lets the user try other moves from this position. {@code bestMoves} receives each new position's best move. */
    void startVariation(Consumer<Cell> bestMoves) {
        int from = position().outcome().isOver() ? ply - 1 : ply;
        variation = List.of();
        onBestMove = bestMoves;
        stepTo(from);
    }

    void playVariationMove(Cell cell) {
        position().play(cell);
        variation = Lists.plus(Objects.requireNonNull(variation), cell);
        analyze();
    }

    /** Undoes the last move of the variation. If the variation has no moves, closes the variation. */
    void undo() {
        variation = variation == null || variation.isEmpty() ? null : variation.subList(0, variation.size() - 1);
        analyze();
    }

    void endVariation() {
        variation = null;
        analyze();
    }

    private void analyze() {
        analysisWorker.cancel();
        scores = List.of();
        Position position = position();
        if (position.outcome().isOver() || !(scoresShown || isInVariation())) {
            return;
        }
        boolean all = scoresShown;
        // If the next move is a mistake, reuse the best move that the review found. A new search would be less deep.
        Optional<Answer> known = nextMistake().map(ReviewedMove::best);
        analysisWorker.start(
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

    void exportPosition() {
        Rules rules = game.rules();
        String command = "xo-user analyze --size "
                + (rules.columns() == rules.rows() ? Integer.toString(rules.rows()) : rules.size())
                + (rules.goal() == Rules.usualGoal(rules.columns(), rules.rows()) ? "" : " --goal " + rules.goal())
                + (rules.exact() ? " --exact" : "")
                + (game.first() == Mark.O ? "" : " --first X")
                + " " + (moves().isEmpty() ? "Moves:" : Lists.join(moves(), " "));
        pages.printOnExit(command);
        pages.showNote("Printed when you leave: " + command);
    }

    /** Returns the game's next move if the review found it to be a mistake and no variation move has been played. */
    Optional<ReviewedMove> nextMistake() {
        boolean inGame = ply < game.moves().size() && (variation == null || variation.isEmpty());
        return review == null || !inGame
                ? Optional.empty()
                : Optional.of(review.moves().get(ply)).filter(ReviewedMove::isMistake);
    }

    GameView view(Optional<Cell> cursor) {
        Map<Mark, Thought> thoughts = reviewStarted ? Map.of() : thoughts();
        Event.Board board = new Event.Board(1, 1, position(), moves(), game.players(), thoughts, Score.NONE);
        Optional<GameRecord> result =
                ply == game.moves().size() && !isInVariation() ? Optional.of(game) : Optional.empty();
        Optional<ScoreGraph> graph = Optional.ofNullable(review).map(found -> found.graph(OptionalInt.of(ply)));
        GamePanel panel = new GamePanel(new GameHeader(board, result, cursor.isEmpty()), graph, remarks());
        Overlay overlay = scoresShown ? ScoreOverlay.overlay(scores, position().turn()) : adviceOverlay();
        return new GameView(board, cursor, overlay, panel);
    }

    /** Returns the recorded thinking time and evaluation of each side's latest move. */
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

    /** Returns an overlay that explains the next move if that move is a mistake, and otherwise marks the best move. */
    private Overlay adviceOverlay() {
        ReviewedMove mistake = nextMistake().orElse(null);
        if (review != null && mistake != null) {
            return review.explanation(mistake).overlay(mistake);
        }
        return scores.isEmpty()
                ? Overlay.NONE
                : Overlay.ofBestMove(scores.get(0).move());
    }

    /** Returns a sentence on how deeply the review searched, or empty until the review has finished. */
    Optional<String> reviewCoverage() {
        return Optional.ofNullable(review).map(Review::coverage);
    }

    private List<String> remarks() {
        if (scoresShown || isInVariation()) {
            return position().outcome().isOver() ? List.of() : List.of(positionRemark());
        }
        if (review == null) {
            return reviewStarted ? progressRemarks(progress) : List.of();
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

    private String positionRemark() {
        if (scores.isEmpty()) {
            return "Searching...";
        }
        Answer best = scores.get(0);
        String line = "Best for " + position().turn() + ": " + best.move() + ", " + Scores.describe(best) + ".";
        return line + (best.line().size() > 1 ? " Then " + replies(best) : "");
    }

    /** Returns the first few replies in a move's principal variation, such as "B2 C3 D4". */
    private static String replies(Answer move) {
        int end = Math.min(move.line().size(), 1 + MAX_REPLIES);
        return Lists.join(move.line().subList(1, end), " ") + (end < move.line().size() ? "…" : "");
    }

    /** Returns the review's score for the last move played, as a suffix for the status line: "; H8: 52% for O". */
    String lastScore() {
        if (review == null || ply == 0) {
            return "";
        }
        ReviewedMove last = review.moves().get(ply - 1);
        return "; " + last.played().move() + ": " + Scores.describe(last.played()) + " for " + last.side();
    }

    private List<String> progressRemarks(Reviewer.Progress known) {
        String count = "Reviewing from the end: " + known.scored() + " of "
                + Text.count(game.moves().size(), "move") + "...";
        return Lists.concat(List.of(count), Lists.mapped(known.mistakes(), ReviewedMove::remark));
    }
}
