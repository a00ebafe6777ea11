package kxo.user.tools.review;

import kxo.user.viewer.ViewerModel;
import kxo.user.viewer.terminal.KeyBinding;

/** The viewer's key {@code r}, which opens a review of the game on the screen. The daemon's games keep running. */
public final class ReviewKey {
    public static final KeyBinding<ViewerModel> OPEN = new KeyBinding<ViewerModel>("r", "review this game")
            .withHint(4, "r", "review")
            .on("r", ReviewKey::review);

    private ReviewKey() {}

    private static void review(ViewerModel viewer) {
        viewer.shownGame()
                .filter(game -> !game.moves().isEmpty())
                .ifPresentOrElse(
                        game -> viewer.pages().push(ReplayPage.reviewing(game, viewer.pages())),
                        () -> viewer.pages().showNote("This game has no move to review yet"));
    }
}
