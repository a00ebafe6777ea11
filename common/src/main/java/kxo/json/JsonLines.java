package kxo.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.PropertyWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Records as JSON Lines, in chunks of bytes that are encoded only when they are asked for. A line with a long list, such
 * as a thousand games, may span many chunks. So a client that doesn't read holds little memory, and a client that does
 * read holds up the event loop only briefly.
 *
 * <p>A chunk ends after a line, or after an element of a long list. So a line with one such list is still JSON if chunks
 * from its middle are left out.
 */
public final class JsonLines implements Iterator<byte[]> {
    private static final int CHUNK_BYTES = 1 << 12;

    /** A key that has yet to be written, and the record that has its value. */
    private record Key(BeanPropertyWriter writer, Object owner) {}

    private final Iterator<?> records;
    private final SerializerProvider serializers = Json.MAPPER.getSerializerProviderInstance();
    private final ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    private final Queue<Key> keysLeft = new ArrayDeque<>();
    private @Nullable Iterator<?> elementsLeft;
    private @Nullable JsonGenerator openLine;

    public JsonLines(Stream<?> records) {
        this.records = records.iterator();
    }

    @Override
    public boolean hasNext() {
        return openLine != null || records.hasNext();
    }

    @Override
    public byte[] next() {
        chunk.reset();
        try {
            for (boolean full = false; !full && hasNext(); ) {
                full = writeSome() && chunk.size() >= CHUNK_BYTES;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (Exception e) {
            // Jackson declares the plain Exception, for whatever a record's accessor may throw.
            throw new IllegalStateException(e);
        }
        return chunk.toByteArray();
    }

    /**
     * Writes the next small part: a brace, a key with its value, or one element of a list. Returns whether a chunk may
     * end here.
     */
    private boolean writeSome() throws Exception {
        if (openLine == null) {
            openLine = Json.MAPPER.createGenerator(chunk);
            openLine.writeStartObject();
            queueKeys(records.next());
        } else if (elementsLeft != null && elementsLeft.hasNext()) {
            serializers.defaultSerializeValue(elementsLeft.next(), openLine);
            openLine.flush();
            return true;
        } else if (elementsLeft != null) {
            openLine.writeEndArray();
            elementsLeft = null;
        } else if (!keysLeft.isEmpty()) {
            writeKey(keysLeft.remove(), openLine);
        } else {
            openLine.writeEndObject();
            openLine.close();
            openLine = null;
            chunk.write('\n');
        }
        return openLine == null;
    }

    private void queueKeys(Object owner) throws Exception {
        Iterator<PropertyWriter> properties =
                serializers.findValueSerializer(owner.getClass()).properties();
        while (properties.hasNext()) {
            BeanPropertyWriter writer = (BeanPropertyWriter) properties.next();
            if (writer.isUnwrapping()) {
                queueKeys(writer.get(owner));
            } else {
                keysLeft.add(new Key(writer, owner));
            }
        }
    }

    private void writeKey(Key key, JsonGenerator line) throws Exception {
        if (key.writer().getAnnotation(LongList.class) == null) {
            key.writer().serializeAsField(key.owner(), line, serializers);
        } else {
            line.writeArrayFieldStart(key.writer().getName());
            elementsLeft = ((List<?>) key.writer().get(key.owner())).iterator();
        }
    }

    /** Marks a list that is encoded an element at a time. */
    @Retention(RetentionPolicy.RUNTIME)
    public @interface LongList {}
}
