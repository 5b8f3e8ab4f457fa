package org.lobesmith.app.studio.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.studio.shell.ViewportTool;
import org.lobesmith.renderer.frame.Survey;

/** Feeds one stroke to a tool, holding its events back, in order, until the survey has arrived. */
final class ToolStroke {
    private final ViewportTool tool;
    private final List<Consumer<Survey>> waiting = new ArrayList<>();
    private @Nullable Survey survey;

    ToolStroke(ViewportTool tool, Surveys surveys, Point2D share, boolean shiftDown) {
        this.tool = tool;
        send(arrived -> tool.press(Surveys.pointer(arrived, share, shiftDown)));
        surveys.request(arrived -> {
            survey = arrived;
            waiting.forEach(event -> event.accept(arrived));
            waiting.clear();
        });
    }

    void drag(Point2D share, boolean shiftDown) {
        send(arrived -> tool.drag(Surveys.pointer(arrived, share, shiftDown)));
    }

    void release() {
        send(arrived -> tool.release());
    }

    private void send(Consumer<Survey> event) {
        if (survey == null) {
            waiting.add(event);
        } else {
            event.accept(survey);
        }
    }
}
