package kxo.user.tools.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kxo.base.Lists;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Value;
import kxo.user.viewer.board.Attack;
import kxo.user.viewer.board.CellLabel;
import kxo.user.viewer.board.Overlay;
import kxo.user.viewer.board.Overlay.Legend;
import kxo.user.viewer.terminal.Style;

/**
 * Explains a mistake by naming the threat that it missed or allowed, or else by listing the moves of best play.
 *
 * @param marks the marks that form the threat and were already on the board
 * @param line the best play after the mistake, or the winning moves if the mistake missed a win
 * @param attacker the side that plays the first move of {@code line}
 */
record Explanation(String sentence, Set<Cell> marks, List<Cell> line, Mark attacker) {
    private static final int MAX_MOVES_NAMED = 4;

    static Explanation of(Position before, ReviewedMove mistake) {
        Mark side = mistake.side();
        Attack better = Attack.of(before, side, mistake.best().move());
        if (better.wins()) {
            String sentence = side + " had a " + better.runName(1) + ", and " + better.move() + " wins at once.";
            return new Explanation(sentence, better.marks(), List.of(), side);
        }
        Optional<Explanation> allowed = allowedAttack(before, mistake);
        Optional<Explanation> missed = missedAttack(before, mistake);
        boolean lost = mistake.played().value() == Value.LOSS;
        return (lost ? allowed.or(() -> missed) : missed.or(() -> allowed)).orElseGet(() -> withoutThreat(mistake));
    }

    private static Explanation withoutThreat(ReviewedMove mistake) {
        Mark side = mistake.side();
        boolean lost = mistake.played().value() == Value.LOSS;
        if (mistake.best().value() == Value.WIN && !lost) {
            List<Cell> win = mistake.best().line();
            return new Explanation(side + " missed a win that starts " + firstMoves(win) + ".", Set.of(), win, side);
        }
        List<Cell> line = replies(mistake);
        String outlook = side.other() + (lost ? " has a win that starts " : "'s best line starts ");
        String sentence = "After " + mistake.played().move() + ", " + outlook + firstMoves(line) + ".";
        return new Explanation(sentence, Set.of(), line, side.other());
    }

    private static String firstMoves(List<Cell> line) {
        return Lists.join(line.stream().limit(MAX_MOVES_NAMED).toList(), " ");
    }

    private static List<Cell> replies(ReviewedMove mistake) {
        return mistake.played().line().stream().skip(1).toList();
    }

    private static Optional<Explanation> missedAttack(Position before, ReviewedMove mistake) {
        List<Cell> line = mistake.best().value() == Value.WIN ? mistake.best().line() : List.of();
        Mark side = mistake.side();
        return decisiveAttack(before, line)
                .map(win -> explain(side + " missed a win: " + describe(win, line) + ".", win, before, line, side));
    }

    private static Optional<Explanation> allowedAttack(Position before, ReviewedMove mistake) {
        Mark opponent = mistake.side().other();
        Cell move = mistake.played().move();
        List<Cell> line = replies(mistake);
        return decisiveAttack(before.play(move), line).map(attack -> {
            boolean atOnce = attack.move().equals(line.get(0));
            String sentence;
            if (atOnce && attack.wins()) {
                sentence = move + " ignores " + opponent + "'s " + attack.runName(1) + ": " + attack.move() + " wins.";
            } else if (atOnce && attack.isOpenFour() && attack.goal() > 3) {
                sentence = move + " ignores " + opponent + "'s open " + attack.runName(2) + ": "
                        + describe(attack, line) + ".";
            } else {
                sentence = move + " lets " + opponent + " attack: " + describe(attack, line) + ".";
            }
            return explain(sentence, attack, before, line, opponent);
        });
    }

    private static Explanation explain(
            String sentence, Attack attack, Position before, List<Cell> line, Mark attacker) {
        Set<Cell> onBoard = attack.marks().stream()
                .filter(cell -> before.at(cell).isPresent())
                .collect(Collectors.toSet());
        return new Explanation(sentence, onBoard, line, attacker);
    }

    /** Returns the first move in {@code line} by which the side to move wins or makes a double threat. */
    private static Optional<Attack> decisiveAttack(Position start, List<Cell> line) {
        List<Attack> attacks = new ArrayList<>();
        Position position = start;
        for (Cell move : line) {
            if (position.turn() == start.turn()) {
                attacks.add(Attack.of(position, position.turn(), move));
            }
            position = position.play(move);
        }
        // If no move wins or makes a double threat, return the first move, but only if that move makes a threat.
        return attacks.stream()
                .filter(attack -> attack.wins() || attack.isDouble())
                .findFirst()
                .or(() -> attacks.stream().findFirst().filter(Attack::isThreat));
    }

    private static String describe(Attack attack, List<Cell> line) {
        if (attack.move().equals(line.get(0))) {
            return attack.move() + (attack.wins() ? " wins" : " makes " + attack.name());
        }
        return line.get(0) + " leads to " + (attack.wins() ? "a win" : attack.name()) + " at " + attack.move();
    }

    Overlay overlay(ReviewedMove mistake) {
        List<Legend> legend = new ArrayList<>();
        legend.add(new Legend("?", Style.ALERT, "played"));
        legend.add(new Legend("*", Style.ACCENT, "better"));
        if (!marks.isEmpty()) {
            legend.add(new Legend(attacker.name(), Style.THREAT, "the threat"));
        }
        if (!line.isEmpty()) {
            boolean missed = attacker == mistake.side();
            String meaning = missed ? "the win that was missed" : "how " + attacker + " punishes it";
            legend.add(Legend.ofVariation(attacker, meaning));
        }
        return new Overlay(Map.of(), Map.of(), marks, legend)
                .plus(Map.of(mistake.played().move(), new CellLabel('?', "?", Style.ALERT)))
                .plus(Map.of(mistake.best().move(), CellLabel.BEST_MOVE))
                .plusVariation(line, attacker);
    }
}
