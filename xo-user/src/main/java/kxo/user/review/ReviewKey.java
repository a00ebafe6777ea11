package kxo.user.review;

import kxo.user.screen.Binding;
import kxo.user.watch.WatchModel;

/** The viewer's key that reviews the game on the screen. The games go on meanwhile, for everyone. */
public final class ReviewKey {
    public static final Binding<WatchModel> OPEN = new Binding<WatchModel>("r", "review this game")
            .withHint(4, "r", "review")
            .on("r", ReviewKey::review);

    private ReviewKey() {}

    private static void review(WatchModel viewer) {
        viewer.shownGame()
                .filter(game -> !game.moves().isEmpty())
                .ifPresentOrElse(
                        game -> viewer.pages().push(ReplayPage.reviewing(game, viewer.pages())),
                        () -> viewer.pages().showNote("This game has no move to review yet"));
    }
}
