package kxo.user.tools.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Position;
import kxo.game.Value;
import kxo.user.viewer.board.Attack;

/**
 * Why a move was a mistake: the threat that it missed or allowed, or else the line that punishes it.
 *
 * @param marks the marks of that threat that were already on the board
 * @param line the play that shows it, after the mistake or in its place
 * @param attacker the side that plays the first move of that line
 */
record Explanation(String sentence, Set<Cell> marks, List<Cell> line, Mark attacker) {
    private static final int MAX_MOVES_NAMED = 4;

    /** {@code before} is the position before the mistake. */
    static Explanation of(Position before, ReviewedMove mistake) {
        Mark side = mistake.side();
        Attack better = Attack.of(before, side, mistake.best().move());
        if (better.wins()) {
            return new Explanation(
                    side + " had a " + better.run(1) + ", and " + better.move() + " wins at once.",
                    better.marks(),
                    List.of(),
                    side);
        }
        Optional<Explanation> allowed = allowed(before, mistake);
        Optional<Explanation> missed = mistake.best().value() == Value.WIN ? missed(before, mistake) : Optional.empty();
        Optional<Explanation> threat =
                mistake.played().value() == Value.LOSS ? allowed.or(() -> missed) : missed.or(() -> allowed);
        return threat.orElseGet(() -> quietLine(mistake));
    }

    /** The play that shows a mistake, where that play holds no threat with a name. */
    private static Explanation quietLine(ReviewedMove mistake) {
        boolean lost = mistake.played().value() == Value.LOSS;
        if (mistake.best().value() == Value.WIN && !lost) {
            List<Cell> line = mistake.best().line();
            return new Explanation(
                    mistake.side() + " missed a win that starts " + start(line) + ".", Set.of(), line, mistake.side());
        }
        Mark opponent = mistake.side().other();
        List<Cell> line = replies(mistake);
        String outlook = lost ? " has a win that starts " : "'s best line starts ";
        return new Explanation(
                "After " + mistake.played().move() + ", " + opponent + outlook + start(line) + ".",
                Set.of(),
                line,
                opponent);
    }

    private static String start(List<Cell> line) {
        return Notation.join(line.stream().limit(MAX_MOVES_NAMED).toList(), " ");
    }

    private static List<Cell> replies(ReviewedMove mistake) {
        return mistake.played().line().stream().skip(1).toList();
    }

    private static Optional<Explanation> missed(Position before, ReviewedMove mistake) {
        List<Cell> line = mistake.best().line();
        return keyAttack(before, line)
                .map(attack -> explain(
                        mistake.side() + " missed a win: " + describe(attack, line) + ".",
                        attack,
                        before,
                        line,
                        mistake.side()));
    }

    private static Optional<Explanation> allowed(Position before, ReviewedMove mistake) {
        Mark opponent = mistake.side().other();
        Cell move = mistake.played().move();
        List<Cell> line = replies(mistake);
        return keyAttack(before.play(move), line).map(attack -> {
            boolean atOnce = attack.move().equals(line.get(0));
            String sentence;
            if (atOnce && attack.wins()) {
                sentence = move + " ignores " + opponent + "'s " + attack.run(1) + ": " + attack.move() + " wins.";
            } else if (atOnce && attack.isOpenFour() && attack.goal() > 3) {
                sentence = move + " ignores " + opponent + "'s open " + attack.run(2) + ": " + describe(attack, line)
                        + ".";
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

    /** The attacker's first move in the line that no reply can stop. Without such a move, its first move, if that is a threat. */
    private static Optional<Attack> keyAttack(Position start, List<Cell> line) {
        List<Attack> attacks = new ArrayList<>();
        Position position = start;
        for (Cell move : line) {
            if (position.turn() == start.turn()) {
                attacks.add(Attack.of(position, position.turn(), move));
            }
            position = position.play(move);
        }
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
}
