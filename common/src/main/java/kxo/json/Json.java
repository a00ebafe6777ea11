package kxo.json;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.InjectableValues;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.base.Text;
import org.apache.commons.io.function.Uncheck;

/**
 * Converts between a Java record and one line of JSON, whose keys are the record's components in snake case. Unknown
 * keys are ignored, so that formats can grow. Bad input causes an {@link IllegalArgumentException}.
 */
public final class Json {
    private static final int MAX_NESTING = 16;

    static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_NESTING)
                            .build())
                    // Escaping non-ASCII characters keeps users' text from sending control codes to a terminal.
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .build())
            .addModules(new Jdk8Module(), Numbers.module(), Times.module())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Json() {}

    /** Returns the value as one line of ASCII, without a newline. */
    public static String write(Object value) {
        return Uncheck.get(() -> MAPPER.writeValueAsString(value));
    }

    public static <T> T read(String text, Class<T> type) {
        try {
            return text.startsWith("{")
                    ? MAPPER.readValue(text, type)
                    : parse(text).as(type);
        } catch (JsonProcessingException e) {
            // Parse again in the slower way, which gives a more precise error message.
            return parse(text).as(type);
        }
    }

    /** Parses one object, for a caller that must look at some keys before it knows which record the line holds. */
    public static Tree parse(String text) {
        return parse(text, MAPPER.reader());
    }

    /** Like {@link #parse}, but also accepts NaN and Infinity, which Python's JSON library writes. */
    public static Tree parseWithNaN(String text) {
        return parse(text, MAPPER.reader().with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS));
    }

    private static Tree parse(String text, ObjectReader reader) {
        if (!text.startsWith("{")) {
            throw new IllegalArgumentException("not a JSON object: " + Text.quote(text));
        }
        try {
            return new Tree(reader.readTree(text));
        } catch (MismatchedInputException e) {
            throw new IllegalArgumentException("more text follows the JSON object", e);
        } catch (JsonProcessingException e) {
            int column = e.getLocation() == null ? 1 : e.getLocation().getColumnNr();
            boolean cut = e instanceof JsonEOFException || column > text.length();
            throw new IllegalArgumentException(cut ? "the JSON is cut short" : "bad JSON at column " + column, e);
        }
    }

    /** A parsed JSON object, or a value inside such an object. */
    public static final class Tree {
        private final JsonNode node;

        private Tree(JsonNode node) {
            this.node = node;
        }

        public boolean has(String key) {
            return node.hasNonNull(key);
        }

        /** Returns a key's string or number as text, or an empty string if the key is missing. */
        public String text(String key) {
            return node.path(key).asText("");
        }

        /** Returns a key's value, or throws an {@link IllegalArgumentException} if the key is missing. */
        public Tree get(String key) {
            if (!has(key)) {
                throw new IllegalArgumentException("\"" + key + "\" is missing");
            }
            return new Tree(node.get(key));
        }

        /** Returns a key's value, or nothing if the key is missing or its value doesn't fit the type. */
        public <T> Optional<T> find(String key, Class<T> type) {
            return convert(node.path(key), type);
        }

        /** Returns the elements of a key's array, leaving out any element that doesn't fit the type. */
        public <T> List<T> findAll(String key, Class<T> type) {
            Stream<JsonNode> elements = node.path(key).valueStream();
            return elements.flatMap(element -> convert(element, type).stream()).toList();
        }

        private static <T> Optional<T> convert(JsonNode value, Class<T> type) {
            try {
                return value.isMissingNode() ? Optional.empty() : Optional.ofNullable(MAPPER.treeToValue(value, type));
            } catch (JsonProcessingException | IllegalArgumentException | ArithmeticException e) {
                return Optional.empty();
            }
        }

        public <T> T as(Class<T> type) {
            return type.cast(bind(MAPPER.readerFor(type)));
        }

        /** Converts to a type that needs a value from outside the JSON. For example, a position needs the rules. */
        public <T> T as(Class<T> type, Object injected) {
            InjectableValues values = new InjectableValues.Std().addValue(injected.getClass(), injected);
            return type.cast(bind(MAPPER.readerFor(type).with(values)));
        }

        private Object bind(ObjectReader reader) {
            try {
                return reader.readValue(node);
            } catch (IOException e) {
                throw new IllegalArgumentException(mismatch(e), e);
            }
        }
    }

    private static String mismatch(IOException fault) {
        if (fault.getCause() instanceof IllegalArgumentException refusal) {
            return Failure.reason(refusal);
        }
        String subject = "a value";
        if (fault instanceof JsonMappingException mapping) {
            // Find the innermost key on the path to the bad value, so that the error message can name that key.
            for (JsonMappingException.Reference step : mapping.getPath()) {
                subject = step.getFieldName() == null ? subject : "\"" + step.getFieldName() + "\"";
            }
        }
        return subject + (fault instanceof InvalidNullException ? " is missing" : " has the wrong type or size");
    }
}
