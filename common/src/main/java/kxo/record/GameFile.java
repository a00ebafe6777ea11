package kxo.record;

import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kxo.base.LineReader;

/** The games of a file by number. It keeps only the place of every thousandth one, and reads the rest when asked. */
public final class GameFile {
    private static final int STRIDE = 1000;

    private final Path path;
    private final List<LineReader.Line> landmarks = new ArrayList<>();
    private final Charset charset;
    private final long count;

    /** Counts the games, without parsing them. */
    public GameFile(Path path) throws IOException {
        this.path = path;
        long seen = 0;
        try (LineReader reader = new LineReader(Files.newInputStream(path), Entry.MAX_LINE_BYTES)) {
            for (Entry entry = Entry.next(reader); entry != null; entry = Entry.next(reader)) {
                if (seen++ % STRIDE == 0) {
                    LineReader.Line start = entry.start();
                    landmarks.add(new LineReader.Line("", start.number(), start.offset(), false, true));
                }
            }
            charset = reader.charset();
        }
        count = seen;
    }

    public long count() {
        return count;
    }

    /** The entry with this index, counted from zero. */
    public Entry entry(long index) throws IOException {
        LineReader.Line landmark = landmarks.get((int) (index / STRIDE));
        try (FileInputStream in = new FileInputStream(path.toFile())) {
            in.getChannel().position(landmark.offset());
            LineReader reader = new LineReader(in, Entry.MAX_LINE_BYTES, charset, landmark.offset(), landmark.number());
            Entry entry = Entry.next(reader);
            for (long skipped = 0; skipped < index % STRIDE; skipped++) {
                entry = Entry.next(reader);
            }
            if (entry == null) {
                throw new EOFException("the file has become shorter");
            }
            return entry;
        }
    }
}
