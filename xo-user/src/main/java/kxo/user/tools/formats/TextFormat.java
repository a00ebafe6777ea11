package kxo.user.tools.formats;

import java.io.IOException;
import java.util.List;

/** A parser for one text format of games. {@link TextSource} chooses which parser reads each part of a file. */
interface TextFormat {
    /** Returns whether {@code line} can be the first line of a game in this format. */
    boolean starts(String line);

    /** Consumes at least one line, and returns the games found in the consumed lines, including damaged games. */
    List<GameEntry> read(TextLines lines) throws IOException;
}
