package kxo.user.viewer.terminal;

import java.util.List;
import java.util.function.Consumer;
import kxo.base.Text;
import kxo.user.viewer.terminal.Keymap.Hint;

/** A dialog box that lists keys and their meanings. Any key closes the box, and is then passed to {@code choose}. */
public record Menu(PageStack pages, String title, List<Hint> rows, Consumer<Key> choose) implements Page {
    private static final int KEY_WIDTH = 14;

    /** Creates the help dialog for a page. A character typed in the dialog is passed on to that page. */
    static Menu help(PageStack pages, List<Hint> keys) {
        return new Menu(pages, "Keys", keys, key -> {
            if (key instanceof Key.Typed && !key.isOneOf("qQ?")) {
                pages.press(key);
            }
        });
    }

    @Override
    public boolean press(Key key) {
        pages.close(this);
        choose.accept(key);
        return true;
    }

    @Override
    public void draw(Canvas canvas) {
        int longest =
                rows.stream().mapToInt(hint -> hint.meaning().length()).max().orElse(0);
        int width = Math.min(canvas.width(), KEY_WIDTH + longest + 4);
        int height = Math.min(canvas.height(), rows.size() + 2);
        Area box = new Area((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height);
        canvas.fill(box, ' ', Style.PLAIN);
        canvas.box(box, "─│╭╮╰╯", Style.ACCENT);
        canvas.put(box.x() + 2, box.y(), " " + title + " ", Style.STRONG);
        Area inside = box.skipRows(1).skipColumns(2).withSize(width - 4, height - 2);
        for (int i = 0; i < rows.size(); i++) {
            canvas.row(inside, i)
                    .add(Text.padRight(rows.get(i).keys(), KEY_WIDTH), Style.STRONG)
                    .add(rows.get(i).meaning());
        }
    }

    @Override
    public boolean fillsScreen() {
        return false;
    }
}
