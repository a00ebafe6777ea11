package kxo.base;

public final class Version {
    private Version() {}

    public static String current() {
        return Text.resource("/kxo/base/version.txt").strip();
    }
}
