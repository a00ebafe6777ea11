package kxo.user.tools.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.HexFormat;

/**
 * Bytes as text. A byte that the character set lacks is spelled out, as in {@code %E9}, so that names stay different.
 *
 * @param whole whether no byte had to be spelled out
 */
record Decoded(String text, boolean whole) {
    private static final HexFormat SPELLING = HexFormat.of().withPrefix("%").withUpperCase();

    /** Each char of {@code bytes} is one byte. */
    static Decoded of(String bytes, Charset charset) {
        byte[] raw = bytes.getBytes(ISO_8859_1);
        String text = new String(raw, charset);
        return text.indexOf('\uFFFD') < 0
                ? new Decoded(text, true)
                : spelled(ByteBuffer.wrap(raw), charset.newDecoder());
    }

    private static Decoded spelled(ByteBuffer in, CharsetDecoder decoder) {
        CharBuffer out = CharBuffer.allocate("%E9".length() * in.remaining());
        boolean whole = true;
        while (decoder.decode(in, out, true).isError() && in.hasRemaining()) {
            out.put(SPELLING.formatHex(new byte[] {in.get()}));
            whole = false;
        }
        return new Decoded(out.flip().toString(), whole);
    }
}
