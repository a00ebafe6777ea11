package kxo.user.tools.formats;

import java.io.IOException;
import java.util.List;

/** The reader of one format of text. It knows nothing of the other formats. */
interface TextFormat {
    /** Whether a game in this format starts with this line. */
    boolean starts(String line);

    /** Takes one line or more, and returns the games in them, valid or damaged. */
    List<GameEntry> read(TextLines lines) throws IOException;
}
