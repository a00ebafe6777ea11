package kxo.user.tools.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.record.HistoryText;
import kxo.record.RecordFormat;
import kxo.user.console.Stdout;
import kxo.user.tools.formats.GameFormat;
import kxo.user.viewer.board.PlainBoard;

/**
 * Prints games as text when {@code replay} is not run in a terminal. {@code replay} can read this output again.
 *
 * @param format the output format. If empty, each game is printed as its moves followed by its final position
 * @param reviewer chooses the reviewing agent for a game's rules. If empty, games are not reviewed
 * @param progress receives the text of the progress line during a review
 */
record PipeReplay(
        Optional<GameFormat> format,
        Optional<Function<Rules, AgentSpec>> reviewer,
        boolean ascii,
        Stdout out,
        Consumer<String> progress) {
    private static final String COMMENT = "# ";

    /** Prints a game. A review is slow, so its output is flushed at once. Otherwise the caller must flush. */
    void print(GameRecord game) throws InterruptedException {
        if (reviewer.isEmpty()) {
            out.print(format.map(chosen -> chosen.write(game, ply -> "")).orElseGet(() -> withBoard(game) + "\n"));
        } else {
            Review review = Reviewer.review(game, reviewer.get().apply(game.rules()), known -> show(known, game));
            progress.accept("");
            out.print(reviewed(game, review));
            out.flush();
        }
    }

    private void show(Reviewer.Progress known, GameRecord game) {
        String first =
                known.mistakes().isEmpty() ? "" : "; " + known.mistakes().get(0).remark();
        progress.accept("reviewing: " + known.scored() + " of "
                + Text.count(game.moves().size(), "move") + first);
    }

    private static String withBoard(GameRecord game) {
        return HistoryText.of(game) + "\n" + PlainBoard.of(game.lastPosition(), COMMENT) + "\n";
    }

    private String reviewed(GameRecord game, Review review) {
        if (format.isEmpty()) {
            return withBoard(game) + comments(review) + "\n";
        }
        List<String> remarks = Lists.mapped(review.moves(), move -> move.isMistake() ? review.remark(move) : "");
        return switch (format.get()) {
            case JSONL -> RecordFormat.line(game, review.entries()) + "\n";
            case HISTORY -> HistoryText.of(game) + "\n" + comments(review);
            case SGF, PSQ -> format.get().write(game, remarks::get);
        };
    }

    private String comments(Review review) {
        List<String> lines = new ArrayList<>(review.graph(OptionalInt.empty()).lines(ascii));
        lines.addAll(Lists.mapped(review.mistakes(), review::remark));
        review.conclusion().ifPresent(lines::add);
        lines.add(review.coverage());
        return Lists.join(Lists.mapped(lines, line -> (COMMENT + line).stripTrailing()), "\n") + "\n";
    }
}
