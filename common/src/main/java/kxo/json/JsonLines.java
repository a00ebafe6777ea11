package kxo.json;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * Encodes values as JSON Lines for a socket. A line can be megabytes long, so {@link #splitLine} encodes it one list
 * element at a time. A client that doesn't read its reply then costs the daemon only one chunk of memory.
 */
public final class JsonLines {
    private static final int CHUNK_BYTES = 1 << 12;

    private JsonLines() {}

    /** Returns one whole line, with its newline. */
    public static byte[] line(Object value) {
        byte[] json = Uncheck.get(() -> Json.MAPPER.writeValueAsBytes(value));
        byte[] line = Arrays.copyOf(json, json.length + 1);
        line[json.length] = '\n';
        return line;
    }

    /**
     * Encodes a value with long lists as one line of JSON, one list element at a time, so that the whole line is never
     * in memory. If there is only one list, a caller may skip the parts between the first and the last, and the line is
     * still valid JSON.
     *
     * @param skeleton the value to encode, but with its long lists empty
     * @param lists the key and the elements of each long list, in the order of the keys in the JSON
     */
    public static Stream<byte[]> splitLine(Object skeleton, List<Map.Entry<String, List<?>>> lists) {
        String rest = Json.write(skeleton) + "\n";
        Stream<byte[]> parts = Stream.empty();
        for (Map.Entry<String, List<?>> list : lists) {
            String opening = "\"" + list.getKey() + "\":[";
            int split = rest.indexOf(opening) + opening.length();
            List<?> elements = list.getValue();
            // The first element needs no comma before it, so it goes in the same part as the '['.
            String head = rest.substring(0, split) + (elements.isEmpty() ? "" : Json.write(elements.get(0)));
            Stream<byte[]> others =
                    IntStream.range(1, elements.size()).mapToObj(index -> bytes("," + Json.write(elements.get(index))));
            parts = Stream.concat(Stream.concat(parts, Stream.of(bytes(head))), others);
            rest = rest.substring(split);
        }
        return Stream.concat(parts, Stream.of(bytes(rest)));
    }

    /** Joins small parts into chunks of a few kilobytes, to save system calls. Each chunk is built when it is read. */
    public static Stream<byte[]> chunks(Stream<byte[]> parts) {
        Iterator<byte[]> rest = parts.iterator();
        return Stream.generate(() -> nextChunk(rest)).takeWhile(chunk -> chunk.length > 0);
    }

    private static byte[] nextChunk(Iterator<byte[]> parts) {
        ByteArrayOutputStream chunk = new ByteArrayOutputStream();
        while (chunk.size() < CHUNK_BYTES && parts.hasNext()) {
            chunk.writeBytes(parts.next());
        }
        return chunk.toByteArray();
    }

    private static byte[] bytes(String json) {
        return json.getBytes(US_ASCII);
    }
}
