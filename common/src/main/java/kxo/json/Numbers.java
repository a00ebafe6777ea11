package kxo.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Function;

/** A Jackson module that rounds values marked {@link Decimals}, and refuses to read a fraction as an integer. */
final class Numbers {
    private Numbers() {}

    static SimpleModule module() {
        Rounded rounded = new Rounded(0);
        return new SimpleModule()
                .addSerializer(double.class, rounded)
                .addSerializer(Double.class, rounded)
                .addSerializer(OptionalDouble.class, rounded)
                .addDeserializer(int.class, new ExactInteger<>(BigDecimal::intValueExact))
                .addDeserializer(long.class, new ExactInteger<>(BigDecimal::longValueExact));
    }

    private static final class Rounded extends JsonSerializer<Object> implements ContextualSerializer {
        private final int places;

        Rounded(int places) {
            this.places = places;
        }

        @Override
        public Rounded createContextual(SerializerProvider provider, BeanProperty property) {
            return new Rounded(Objects.requireNonNull(property.getAnnotation(Decimals.class), property::getName)
                    .value());
        }

        @Override
        public boolean isEmpty(SerializerProvider provider, Object number) {
            return number.equals(OptionalDouble.empty());
        }

        @Override
        public void serialize(Object number, JsonGenerator out, SerializerProvider provider) throws IOException {
            double value = number instanceof OptionalDouble optional ? optional.orElseThrow() : (Double) number;
            out.writeNumber(BigDecimal.valueOf(Math.round(value * Math.pow(10, places)), places));
        }
    }

    /** Reads an integer, and also accepts 4.0 for 4, because some tools rewrite every number as a double. */
    private static final class ExactInteger<T> extends JsonDeserializer<T> {
        private final Function<BigDecimal, T> exactly;

        ExactInteger(Function<BigDecimal, T> exactly) {
            this.exactly = exactly;
        }

        @Override
        public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return in.currentToken().isNumeric()
                    ? exactly.apply(in.getDecimalValue())
                    : context.reportInputMismatch(this, "not a number");
        }

        @Override
        public T getEmptyValue(DeserializationContext context) {
            return exactly.apply(BigDecimal.ZERO);
        }
    }
}
