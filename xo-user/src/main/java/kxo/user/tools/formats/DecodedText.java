package kxo.user.tools.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.HexFormat;

/**
 * Text that was decoded from bytes. A byte that is invalid in the character set is percent-encoded, as in {@code %E9},
 * so that two different player names stay different. {@code valid} is false if there was such a byte.
 */
record DecodedText(String text, boolean valid) {
    private static final HexFormat PERCENT_ESCAPE =
            HexFormat.of().withPrefix("%").withUpperCase();

    /** Decodes {@code bytes}, a string in which each char holds one raw byte. */
    static DecodedText of(String bytes, Charset charset) {
        byte[] raw = bytes.getBytes(ISO_8859_1);
        String text = new String(raw, charset);
        return text.indexOf('\uFFFD') < 0
                ? new DecodedText(text, true)
                : withEscapes(ByteBuffer.wrap(raw), charset.newDecoder());
    }

    private static DecodedText withEscapes(ByteBuffer in, CharsetDecoder decoder) {
        CharBuffer out = CharBuffer.allocate("%E9".length() * in.remaining());
        boolean valid = true;
        while (decoder.decode(in, out, true).isError() && in.hasRemaining()) {
            out.put(PERCENT_ESCAPE.formatHex(new byte[] {in.get()}));
            valid = false;
        }
        return new DecodedText(out.flip().toString(), valid);
    }
}
