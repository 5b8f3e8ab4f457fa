package org.lobesmith.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import org.lobesmith.renderer.image.ByteImage;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBImageWrite;

/** Writes the pictures of the docs, as JPEG so that each new set adds little to the repository. */
public final class DocPictures {
    private DocPictures() {}

    public static void write(String name, ByteImage picture, int quality) {
        ByteBuffer rgba = BufferUtils.createByteBuffer(picture.rgba().length).put(0, picture.rgba());
        String file = "../docs/pictures/" + name + ".jpg";
        assertThat(STBImageWrite.stbi_write_jpg(file, picture.width(), picture.height(), 4, rgba, quality))
                .isTrue();
    }
}
