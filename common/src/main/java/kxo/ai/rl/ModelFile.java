package kxo.ai.rl;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import kxo.base.Failure;
import kxo.game.Rules;

/**
 * Reads and writes model files. A file has the magic string {@code KXORL}, a version byte, four bytes of rules, the
 * number of positions, a deflated body, and a CRC-32 of everything before it. The body has the differences between the
 * sorted keys, followed by the values.
 */
public final class ModelFile {
    public static final int VERSION = 1;

    private static final byte[] MAGIC = "KXORL".getBytes(US_ASCII);
    private static final int HEADER_BYTES = MAGIC.length + 1 + 4 + Integer.BYTES;
    private static final int MAX_BYTES = 64 << 20;
    private static final int MAX_POSITIONS = 6_000_000;
    private static final float VALUE_SCALE = 2047;

    private ModelFile() {}

    /** Writes a temporary file and then renames it, so that a reader never sees a partly written model. */
    public static void write(Model model, Path path) throws IOException {
        Path target = Files.isRegularFile(path) ? path.toRealPath() : path.toAbsolutePath();
        Path temporary = target.resolveSibling(
                target.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            try (FileOutputStream out =
                    new FileOutputStream(Files.createFile(temporary).toFile())) {
                out.write(encode(model));
                out.getFD().sync();
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static byte[] encode(Model model) throws IOException {
        int[] keys = model.keys();
        Rules rules = model.rules();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream file = new DataOutputStream(bytes);
        file.write(MAGIC);
        for (int field : new int[] {VERSION, rules.columns(), rules.rows(), rules.goal(), rules.exact() ? 1 : 0}) {
            file.writeByte(field);
        }
        file.writeInt(keys.length);
        try (DataOutputStream body = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            for (int i = 0; i < keys.length; i++) {
                body.writeInt(keys[i] - (i == 0 ? 0 : keys[i - 1]));
            }
            for (int key : keys) {
                body.writeShort(Math.round(model.value(key) * VALUE_SCALE));
            }
        }
        file.writeInt(checksum(bytes.toByteArray(), bytes.size()));
        return bytes.toByteArray();
    }

    /** Reads a model. Throws {@link Failure} if the file is unreadable, damaged or made for other rules. */
    public static Model read(Path path, Rules rules) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(path)) {
            bytes = in.readNBytes(MAX_BYTES);
        } catch (IOException e) {
            throw Failure.cannot("read the model " + path, e);
        }
        if (bytes.length <= MAGIC.length || !Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            throw new Failure(path + " is not a kxo model; 'xo-user train --out FILE' makes a model");
        }
        if (bytes[MAGIC.length] != VERSION) {
            throw new Failure("the model " + path + " has format version " + bytes[MAGIC.length]
                    + ", and this kxo reads version " + VERSION + "; use a newer kxo, or train the model again");
        }
        int end = bytes.length - Integer.BYTES;
        if (end < HEADER_BYTES || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes, end)) {
            throw damaged(path, "its checksum doesn't match");
        }
        try {
            ByteBuffer header = ByteBuffer.wrap(bytes).position(MAGIC.length + 1);
            Rules stored = new Rules(header.get(), header.get(), header.get(), header.get() != 0);
            if (!stored.equals(rules)) {
                throw new Failure("the model " + path + " is for " + stored + ", but the rules here are " + rules
                        + "; make a model for these rules with 'xo-user train'");
            }
            return decode(rules, header.getInt(), new ByteArrayInputStream(bytes, HEADER_BYTES, end - HEADER_BYTES));
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(path, Failure.reason(e));
        }
    }

    private static Model decode(Rules rules, int count, InputStream deflated) throws IOException {
        if (count < 0 || count > MAX_POSITIONS) {
            throw new IOException("it claims " + count + " positions");
        }
        Model model = new Model(rules);
        try (DataInputStream body = new DataInputStream(new BufferedInputStream(new InflaterInputStream(deflated)))) {
            int[] keys = new int[count];
            for (int i = 0; i < count; i++) {
                keys[i] = body.readInt() + (i == 0 ? 0 : keys[i - 1]);
            }
            for (int key : keys) {
                model.set(key, body.readShort() / VALUE_SCALE);
            }
        }
        return model;
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    private static Failure damaged(Path path, String cause) {
        return new Failure("the model " + path + " is damaged: " + cause + "; train the model again");
    }
}
