package kxo.json;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A JSON object that keeps its keys in order. Reading a missing or mistyped key is an
 * {@link IllegalArgumentException} that names it; keys that nobody asks for are ignored, so formats can grow.
 */
public final class JsonObject {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    public static JsonObject parse(String text) {
        return JsonText.read(text);
    }

    /** Sets a key to a string, number, boolean, object, or list of these. */
    public JsonObject with(String key, Object value) {
        fields.put(key, value);
        return this;
    }

    public JsonObject withAll(JsonObject other) {
        fields.putAll(other.fields);
        return this;
    }

    /** Sets a key to a number that is rounded to {@code places}. */
    public JsonObject with(String key, double value, int places) {
        return with(key, rounded(value, places));
    }

    public static BigDecimal rounded(double value, int places) {
        return BigDecimal.valueOf(Math.round(value * Math.pow(10, places)), places);
    }

    public boolean has(String key) {
        return fields.containsKey(key);
    }

    public String text(String key) {
        return get(key, String.class, "a string");
    }

    public String text(String key, String otherwise) {
        return has(key) ? text(key) : otherwise;
    }

    public long number(String key) {
        return get(key, Long.class, "a whole number");
    }

    public int integer(String key) {
        long value = number(key);
        if (value != (int) value) {
            throw new IllegalArgumentException("\"" + key + "\" is out of range");
        }
        return (int) value;
    }

    public double decimal(String key) {
        return get(key, Number.class, "a number").doubleValue();
    }

    public boolean flag(String key) {
        return get(key, Boolean.class, "true or false");
    }

    public JsonObject object(String key) {
        return get(key, JsonObject.class, "an object");
    }

    public <T> List<T> list(String key, Class<T> type) {
        List<?> values = get(key, List.class, "a list");
        List<T> typed = new ArrayList<>(values.size());
        for (Object value : values) {
            if (!type.isInstance(value)) {
                throw new IllegalArgumentException("\"" + key + "\" holds a value of the wrong type");
            }
            typed.add(type.cast(value));
        }
        return typed;
    }

    private <T> T get(String key, Class<T> type, String kind) {
        Object value = fields.get(key);
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException("\"" + key + "\" " + (value == null ? "is missing" : "must be " + kind));
        }
        return type.cast(Objects.requireNonNull(value));
    }

    Map<String, Object> fields() {
        return fields;
    }

    /** One line of ASCII, without a newline. */
    @Override
    public String toString() {
        return JsonText.write(this);
    }
}
