package kxo.json;

import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.deser.std.FromStringDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.Locale;
import kxo.base.Text;

/** A Jackson module that writes times in ISO 8601, such as 2026-03-01T14:05:09Z. */
final class Times {
    // Also accepts the variants that Python, SQL and spreadsheets write, provided that they include a time zone.
    private static final DateTimeFormatter FORM = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendPattern("['T'][ ]")
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[ ][XXX][XX][X][ ][VV]")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private Times() {}

    static SimpleModule module() {
        return new SimpleModule("times")
                .addSerializer(Instant.class, ToStringSerializer.instance)
                .addDeserializer(Instant.class, new FromStringDeserializer<>(Instant.class) {
                    @Override
                    protected Instant _deserialize(String text, DeserializationContext context) {
                        try {
                            // Fast path for the usual form, such as 2026-03-01T14:05:09Z.
                            return text.endsWith("Z") && text.contains("T")
                                    ? Instant.parse(text)
                                    : FORM.parse(text, Instant::from);
                        } catch (DateTimeException e) {
                            throw new IllegalArgumentException(
                                    Text.quote(text) + " is no time with a zone, such as 2026-03-01T14:05:09Z", e);
                        }
                    }
                });
    }
}
