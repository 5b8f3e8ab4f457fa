package org.lobesmith.app.io.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.lobesmith.app.io.FileException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.tinyexr.EXRAttribute;
import org.lwjgl.util.tinyexr.EXRBox2i;
import org.lwjgl.util.tinyexr.EXRChannelInfo;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;
import org.lwjgl.util.tinyexr.EXRTile;
import org.lwjgl.util.tinyexr.EXRVersion;
import org.lwjgl.util.tinyexr.TinyEXR;

/** The colour channels of an OpenEXR file's largest level, in scan lines or tiles. */
final class ExrPicture implements Decoded {
    private static final String WAY_ROUND = "; save it as a plain RGB EXR with ZIP or PIZ compression";

    /** A rectangle of the stored pixels, with the address of each of its planes. */
    private record Block(int left, int top, int width, int height, int stride, PointerBuffer planes) {}

    private final String source;
    private final EXRHeader header = EXRHeader.calloc();
    private final EXRImage image = EXRImage.calloc();
    private final List<Block> blocks = new ArrayList<>();

    /** The planes of red, green, blue and alpha; -1 where there is none. */
    private final int[] planes = new int[4];

    private ExrPicture(String source) {
        this.source = source;
    }

    static boolean recognises(ByteBuffer file) {
        return TinyEXR.IsEXRFromMemory(file) == TinyEXR.TINYEXR_SUCCESS;
    }

    static ExrPicture decode(String source, ByteBuffer file) {
        ExrPicture picture = new ExrPicture(source);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            picture.readHeader(file, stack);
            picture.chooseChannels();
            picture.readPixels(file, stack);
            return picture;
        } catch (RuntimeException failure) {
            picture.close();
            throw failure;
        }
    }

    private void readHeader(ByteBuffer file, MemoryStack stack) {
        EXRVersion version = EXRVersion.calloc(stack);
        TinyEXR.ParseEXRVersionFromMemory(version, file);
        if (version.multipart() || version.non_image()) {
            throw new FileException(source, "multi-part and deep EXR files cannot be read" + WAY_ROUND);
        }
        PointerBuffer error = stack.callocPointer(1);
        if (TinyEXR.ParseEXRHeaderFromMemory(header, version, file, error) != TinyEXR.TINYEXR_SUCCESS) {
            String reason = take(error);
            throw new FileException(
                    source,
                    reason.contains("ompression")
                            ? "DWAA, DWAB and HTJ2K compression cannot be read" + WAY_ROUND
                            : "the EXR header is damaged (" + reason + ")");
        }
        for (EXRBox2i window : List.of(header.data_window(), header.display_window())) {
            Decoded.checkSize(source, 1L + window.max_x() - window.min_x(), 1L + window.max_y() - window.min_y());
        }
    }

    private void chooseChannels() {
        List<String> names = new ArrayList<>();
        for (EXRChannelInfo channel : header.channels()) {
            if (channel.x_sampling() != 1 || channel.y_sampling() != 1) {
                throw new FileException(source, "luminance-chroma EXR files cannot be read" + WAY_ROUND);
            }
            if (channel.pixel_type() == TinyEXR.TINYEXR_PIXELTYPE_HALF) {
                header.requested_pixel_types().put(names.size(), TinyEXR.TINYEXR_PIXELTYPE_FLOAT);
            } else if (isB44()) {
                // tinyexr scrambles these, and reports success.
                throw new FileException(source, "B44 compression of 32-bit channels cannot be read" + WAY_ROUND);
            }
            names.add(channel.nameString());
        }
        if (isFromKrita()
                && names.stream()
                                .map(name -> name.replaceFirst("[^.]*$", ""))
                                .distinct()
                                .count()
                        > 1) {
            // No channel holds the layers' composite, so any choice would lose paint.
            throw new FileException(source, "it has several layers; in Krita, tick \"Flatten the image\" when saving");
        }
        // Renderers put a layer's name before each channel's, and call the finished picture "Combined".
        String layer = names.stream()
                .filter(name -> name.equals("R") || name.endsWith(".R"))
                .reduce((first, next) ->
                        !first.equals("R") && (next.equals("R") || next.endsWith("Combined.R")) ? next : first)
                .map(red -> red.substring(0, red.length() - 1))
                .orElse("");
        Arrays.setAll(planes, channel -> names.indexOf(layer + "RGBA".charAt(channel)));
        if (names.size() == 1 || (planes[0] < 0 && names.contains("Y"))) {
            Arrays.fill(planes, 0, 3, Math.max(0, names.indexOf("Y")));
            planes[3] = names.size() == 1 ? -1 : planes[3];
        } else if (planes[0] < 0) {
            throw new FileException(source, "no colour channels among " + names + WAY_ROUND);
        }
        for (int plane : planes) {
            if (plane >= 0 && header.pixel_types().get(plane) == TinyEXR.TINYEXR_PIXELTYPE_UINT) {
                throw new FileException(source, "integer EXR channels cannot be read" + WAY_ROUND);
            }
        }
    }

    private void readPixels(ByteBuffer file, MemoryStack stack) {
        PointerBuffer error = stack.callocPointer(1);
        if (TinyEXR.LoadEXRImageFromMemory(image, header, file, error) != TinyEXR.TINYEXR_SUCCESS) {
            // A failed load may have freed its planes without forgetting them.
            TinyEXR.InitEXRImage(image);
            String reason = take(error);
            throw new FileException(source, "the EXR pixels are damaged or cut short (" + reason + ")");
        }
        if (!header.tiled()) {
            blocks.add(new Block(
                    0, 0, image.width(), image.height(), image.width(), Objects.requireNonNull(image.images())));
            return;
        }
        for (EXRTile tile : Objects.requireNonNull(image.tiles())) {
            long left = (long) tile.offset_x() * header.tile_size_x();
            long top = (long) tile.offset_y() * header.tile_size_y();
            if (left < 0 || top < 0 || left + tile.width() > image.width() || top + tile.height() > image.height()) {
                throw new FileException(source, "the EXR pixels are damaged (a tile lies outside the image)");
            }
            PointerBuffer tilePlanes = tile.images(header.num_channels());
            blocks.add(new Block((int) left, (int) top, tile.width(), tile.height(), header.tile_size_x(), tilePlanes));
        }
    }

    private boolean isFromKrita() {
        EXRAttribute.Buffer attributes = header.custom_attributes();
        return attributes != null
                && attributes.stream().anyMatch(each -> each.nameString().equals("krita_layers_info"));
    }

    private boolean isB44() {
        return header.compression_type() == TinyEXR.TINYEXR_COMPRESSIONTYPE_B44
                || header.compression_type() == TinyEXR.TINYEXR_COMPRESSIONTYPE_B44A;
    }

    /** Returns and frees tinyexr's message. */
    static String take(PointerBuffer error) {
        long address = error.get(0);
        if (address == MemoryUtil.NULL) {
            return "no detail";
        }
        String message =
                MemoryUtil.memASCII(address).strip().lines().findFirst().orElse("");
        TinyEXR.nFreeEXRErrorMessage(address);
        return message;
    }

    @Override
    public int width() {
        return 1 + header.display_window().max_x() - header.display_window().min_x();
    }

    @Override
    public int height() {
        return 1 + header.display_window().max_y() - header.display_window().min_y();
    }

    @Override
    public boolean isFloat() {
        return true;
    }

    /** The picture is the display window: stored pixels may cover only part of it, or overscan it. */
    @Override
    public void storedRow(int y, float[] rgba) {
        Arrays.fill(rgba, 0);
        long storedY = (long) y
                + header.display_window().min_y()
                - header.data_window().min_y();
        for (Block block : blocks) {
            if (storedY >= block.top() && storedY < block.top() + block.height()) {
                for (int channel = 0; channel < 4; channel++) {
                    copyRow(block, storedY - block.top(), channel, rgba);
                }
            }
        }
    }

    /** OpenEXR stores colour times alpha. */
    @Override
    public void straightRow(int y, float[] rgba) {
        storedRow(y, rgba);
        for (int texel = 0; texel < rgba.length; texel += 4) {
            float alpha = rgba[texel + 3];
            if (alpha > 0 && alpha < 1) {
                rgba[texel] /= alpha;
                rgba[texel + 1] /= alpha;
                rgba[texel + 2] /= alpha;
            }
        }
    }

    private void copyRow(Block block, long row, int channel, float[] rgba) {
        int plane = planes[channel];
        long start = plane < 0 ? 0 : block.planes().get(plane) + Float.BYTES * row * block.stride();
        long left = (long) block.left()
                + header.data_window().min_x()
                - header.display_window().min_x();
        float absent = channel == 3 ? 1 : 0;
        long end = Math.min(block.width(), width() - left);
        for (long x = Math.max(0, -left); x < end; x++) {
            rgba[4 * (int) (left + x) + channel] = plane < 0 ? absent : MemoryUtil.memGetFloat(start + Float.BYTES * x);
        }
    }

    @Override
    public void close() {
        TinyEXR.FreeEXRImage(image);
        TinyEXR.FreeEXRHeader(header);
        image.free();
        header.free();
    }
}
