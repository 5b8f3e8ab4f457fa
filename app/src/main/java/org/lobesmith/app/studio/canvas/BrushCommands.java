package org.lobesmith.app.studio.canvas;

import org.lobesmith.app.paint.Tool;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Commands.Group;
import org.lobesmith.app.studio.shell.Editor;

/** The menu items and keys that choose a tool and size the brush. */
final class BrushCommands {
    private static final float SIZE_STEP = 1.25f;
    private static final String SECTION = "Lobe canvas";

    private BrushCommands() {}

    static void install(Editor editor, PaintSession session) {
        Commands commands = editor.commands();
        for (Tool tool : Tool.values()) {
            commands.add(
                    Group.PAINT_TOOLS,
                    Command.of(tool.label(), () -> session.toolProperty().set(tool))
                            .shortcut(String.valueOf(tool.key())));
        }
        commands.add(
                Group.PAINT_BRUSH,
                Command.of(
                                "Smaller brush",
                                () -> session.changeBrush(
                                        brush -> brush.withSize((float) Math.floor(brush.size() / SIZE_STEP))))
                        .shortcut("Open Bracket"));
        commands.add(
                Group.PAINT_BRUSH,
                Command.of(
                                "Larger brush",
                                () -> session.changeBrush(
                                        brush -> brush.withSize((float) Math.ceil(brush.size() * SIZE_STEP))))
                        .shortcut("Close Bracket"));
        commands.add(
                Group.PAINT_BRUSH,
                Command.of(
                                "Next symmetry",
                                () -> session.changeBrush(brush ->
                                        brush.withSymmetry(brush.symmetry().next())))
                        .shortcut("M"));
        commands.describe(SECTION, "Shift+drag", "Straight line");
        commands.describe(SECTION, "Shift+click", "Line from the last stroke");
        commands.describe(SECTION, "Alt+click", "Pick a colour");
        commands.describe(SECTION, "Space+drag", "Pan");
        commands.describe(SECTION, "Wheel", "Zoom");
        commands.describe(SECTION, "F", "Show the whole lobe");
    }
}
