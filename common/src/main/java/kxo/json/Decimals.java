package kxo.json;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a number, or a list of numbers, to be written to JSON with exactly this many decimal places. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Decimals {
    int value();
}
