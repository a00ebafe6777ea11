package kxo.user.review;

import kxo.play.Owner;
import kxo.user.screen.Binding;
import kxo.user.watch.WatchModel;

/** The viewer's key that reviews the game on the screen. The games go on meanwhile, for everyone. */
public final class ReviewKey {
    private ReviewKey() {}

    public static Binding<WatchModel> binding(Owner loop) {
        Advisers advisers = Advisers.on(loop, Reviewer::defaultAgent);
        return new Binding<WatchModel>("r", "rewind and review this game")
                .on(
                        "r",
                        viewer -> viewer.shownGame()
                                .filter(game -> !game.moves().isEmpty())
                                .ifPresentOrElse(
                                        game -> viewer.openPage(ReplayMode.reviewing(game, advisers, loop)),
                                        () -> viewer.showNote("This game has no move to review yet")));
    }
}
