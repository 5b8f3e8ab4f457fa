package org.lobesmith.renderer.view;

import java.util.ArrayList;
import java.util.List;
import org.lobesmith.renderer.frame.Frame;

/** A rectangle of a frame's pixels, from the top left. Large pictures are drawn a region at a time. */
public record Region(int x, int y, int width, int height) {

    public static Region all(Frame frame) {
        return new Region(0, 0, frame.width(), frame.height());
    }

    /** Where a pixel of the frame lies in this region's rows. */
    public int indexOf(int frameX, int frameY) {
        return (frameY - y) * width + frameX - x;
    }

    /** This region cut into squares, smaller along its right and bottom edges. */
    public List<Region> tiles(int side) {
        List<Region> tiles = new ArrayList<>();
        for (int top = 0; top < height; top += side) {
            for (int left = 0; left < width; left += side) {
                tiles.add(new Region(x + left, y + top, Math.min(side, width - left), Math.min(side, height - top)));
            }
        }
        return tiles;
    }

    /** This region with a margin, cut to the frame. */
    public Region grown(int margin, Frame frame) {
        int left = Math.max(0, x - margin);
        int top = Math.max(0, y - margin);
        return new Region(
                left,
                top,
                Math.min(frame.width(), x + width + margin) - left,
                Math.min(frame.height(), y + height + margin) - top);
    }
}
