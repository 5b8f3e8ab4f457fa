package org.lobesmith.app.io.model.assimp;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.renderer.frame.Progress;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Serves Assimp its files, so that we choose how companions are found, learn which they are, and see progress. */
final class AssimpFiles {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

    private final Path model;
    private final Companions companions;
    private final Progress progress;
    private final Map<Long, ByteBuffer> open = new HashMap<>();

    /** The callbacks that every open file shares. The process is short-lived, so they are never freed. */
    private final AIFile callbacks = AIFile.calloc()
            .ReadProc(this::read)
            .WriteProc((file, from, size, count) -> 0)
            .TellProc(file -> content(file).position())
            .FileSizeProc(file -> content(file).limit())
            .SeekProc(this::seek)
            .FlushProc(file -> {});

    AssimpFiles(Path model, Companions companions, Progress progress) {
        this.model = model;
        this.companions = companions;
        this.progress = progress;
    }

    /** The name to import: with no folder, so that Assimp asks for companions just as the model spells them. */
    String modelName() {
        return String.valueOf(model.getFileName());
    }

    AIFileIO io() {
        return AIFileIO.calloc()
                .OpenProc((io, name, mode) -> open(MemoryUtil.memUTF8(name)))
                .CloseProc((io, file) -> open.remove(file));
    }

    /** Maps a file, less the byte-order mark that Windows editors put before text. */
    static ByteBuffer map(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            int mark = BYTE_ORDER_MARK.length;
            boolean marked = bytes.limit() > mark
                    && bytes.slice(0, mark).equals(ByteBuffer.wrap(BYTE_ORDER_MARK))
                    && !InputFiles.extension(file).equals("bin");
            return marked ? bytes.position(mark).slice() : bytes;
        }
    }

    private long open(String name) {
        Optional<Path> file = name.equals(modelName()) ? Optional.of(model) : companions.find(name);
        try {
            if (file.isEmpty()) {
                return MemoryUtil.NULL;
            }
            long handle = AIFile.calloc().set(callbacks).address();
            open.put(handle, map(file.get()));
            return handle;
        } catch (IOException | IllegalArgumentException unreadable) {
            return MemoryUtil.NULL; // Assimp then names the file
        }
    }

    private long read(long file, long to, long size, long count) {
        ByteBuffer content = content(file);
        long items = size == 0 ? 0 : Math.min(count, content.remaining() / size);
        int bytes = (int) (items * size);
        MemoryUtil.memCopy(MemoryUtil.memAddress(content), to, bytes);
        progress.reached((double) content.position() / Math.max(1, content.limit()));
        content.position(content.position() + bytes);
        return items;
    }

    private int seek(long file, long offset, int origin) {
        ByteBuffer content = content(file);
        long position =
                switch (origin) {
                    case Assimp.aiOrigin_CUR -> content.position() + offset;
                    case Assimp.aiOrigin_END -> content.limit() + offset;
                    default -> offset;
                };
        if (position < 0 || position > content.limit()) {
            return Assimp.aiReturn_FAILURE;
        }
        content.position((int) position);
        return Assimp.aiReturn_SUCCESS;
    }

    private ByteBuffer content(long file) {
        return Objects.requireNonNull(open.get(file));
    }
}
