package org.lobesmith.app.studio.viewport;

import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.app.studio.shell.ViewportTool;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.ui.control.HoverKey;

/** Turns the pointer's drags, clicks and wheel into moves of the camera and the light, picks and tool strokes. */
final class ViewportInput {
    private static final double CLICK_SLOP_PIXELS = 3;
    private static final double ZOOM_PER_WHEEL_PIXEL = 0.003;
    private static final double ZOOM_PER_HEIGHT = 3;
    private static final double LIGHT_TRAVEL_PER_HEIGHT = 1.4;

    /** What the plain left button does. */
    sealed interface Mode {}

    /** The viewport's own modes. */
    enum BuiltIn implements Mode {
        SELECT,
        LIGHT
    }

    /** A mode that another feature added. */
    record Using(ViewportTool tool) implements Mode {}

    private enum Drag {
        ORBIT,
        PAN,
        ZOOM,
        LIGHT,
        ENVIRONMENT,
        TOOL
    }

    private final Region area;
    private final OpenDocument document;
    private final Status status;
    private final ViewportModel model;
    private final Surveys surveys;
    private final Consumer<Point2D> onClick;

    private Mode mode = BuiltIn.SELECT;
    private Drag drag = Drag.ORBIT;
    private Point2D last = Point2D.ZERO;
    private boolean moved;
    private boolean spaceDown;
    private @Nullable ToolStroke stroke;

    /** {@code onClick} hears of a plain click, as shares of the area's width and height. */
    ViewportInput(Region area, Editor editor, ViewportModel model, Surveys surveys, Consumer<Point2D> onClick) {
        this.area = area;
        this.document = editor.document();
        this.status = editor.status();
        this.model = model;
        this.surveys = surveys;
        this.onClick = onClick;
        area.setOnMousePressed(this::press);
        area.setOnMouseDragged(this::drag);
        area.setOnMouseReleased(this::release);
        area.setOnMouseEntered(event -> prepareTool());
        area.setOnScroll(event -> zoom(Math.exp(-event.getDeltaY() * ZOOM_PER_WHEEL_PIXEL)));
        area.setOnZoom(event -> zoom(1 / event.getZoomFactor()));
        HoverKey.watch(area, KeyCode.SPACE, down -> {
            spaceDown = down;
            showCursor();
        });

        Commands commands = editor.commands();
        commands.describe("Viewport", "Click", "Select a slot and inspect the pixel");
        commands.describe("Viewport", "Drag, Alt+drag", "Orbit");
        commands.describe("Viewport", "Space+drag, middle-drag", "Pan");
        commands.describe("Viewport", "Wheel, Alt+right-drag", "Zoom");
        commands.describe("Viewport", "Right-drag", "Swing the key light");
        commands.describe("Viewport", "Right-click", "Put the highlight there");
        commands.describe("Viewport", "Shift+right-drag", "Turn the environment");
    }

    void setMode(Mode chosen) {
        mode = chosen;
        showCursor();
        prepareTool();
    }

    /** Surveys ahead of the first dab. */
    private void prepareTool() {
        if (mode instanceof Using) {
            surveys.request(survey -> {});
        }
    }

    private void showCursor() {
        area.setCursor(spaceDown ? Cursor.MOVE : mode instanceof Using ? Cursor.CROSSHAIR : Cursor.DEFAULT);
    }

    private void press(MouseEvent event) {
        area.requestFocus();
        endStroke();
        last = new Point2D(event.getX(), event.getY());
        moved = false;
        drag = dragFor(event);
        if (drag == Drag.TOOL && mode instanceof Using using) {
            stroke = new ToolStroke(using.tool(), surveys, Surveys.share(area, event), event.isShiftDown());
        }
    }

    private Drag dragFor(MouseEvent event) {
        if (event.getButton() == MouseButton.SECONDARY) {
            return event.isAltDown() ? Drag.ZOOM : event.isShiftDown() ? Drag.ENVIRONMENT : Drag.LIGHT;
        } else if (event.getButton() == MouseButton.MIDDLE || spaceDown) {
            return Drag.PAN;
        } else if (event.isAltDown()) {
            return event.isShiftDown() ? Drag.PAN : Drag.ORBIT;
        } else if (mode instanceof Using) {
            return Drag.TOOL;
        }
        return event.isShiftDown() ? Drag.PAN : mode == BuiltIn.LIGHT ? Drag.LIGHT : Drag.ORBIT;
    }

    private void drag(MouseEvent event) {
        Point2D now = new Point2D(event.getX(), event.getY());
        if (!moved && drag != Drag.TOOL && now.distance(last) < CLICK_SLOP_PIXELS) {
            return;
        }
        moved = true;
        Point2D step = now.subtract(last).multiply(1 / area.getHeight());
        last = now;
        Camera camera = model.camera();
        switch (drag) {
            case ORBIT -> model.setCamera(CameraMoves.orbit(camera, step.getX(), step.getY()));
            case PAN -> model.setCamera(CameraMoves.pan(camera, step.getX(), step.getY()));
            case ZOOM -> zoom(Math.exp(-(step.getX() + step.getY()) * ZOOM_PER_HEIGHT));
            case LIGHT ->
                placeKeyLight(
                        KeyLight.place(document.project().scene(), camera).add(step.multiply(LIGHT_TRAVEL_PER_HEIGHT)));
            case ENVIRONMENT -> turnEnvironment((float) (360 * step.getX()));
            case TOOL -> {
                if (stroke != null) {
                    stroke.drag(Surveys.share(area, event), event.isShiftDown());
                }
            }
        }
    }

    private void release(MouseEvent event) {
        endStroke();
        if (!moved && drag == Drag.ORBIT) {
            onClick.accept(Surveys.share(area, event));
        } else if (!moved && drag == Drag.LIGHT) {
            putHighlight(Surveys.share(area, event));
        } else if (moved) {
            prepareTool();
        }
    }

    void placeKeyLight(Point2D place) {
        document.editScene("Move the key light", scene -> KeyLight.movedTo(scene, model.camera(), place));
    }

    private void putHighlight(Point2D share) {
        surveys.request(survey -> Surveys.surface(survey, share)
                .ifPresentOrElse(
                        point -> document.editScene(
                                "Move the key light",
                                scene -> KeyLight.mirroredAt(scene, model.camera(), point.position(), point.normal())),
                        () -> status.say("To place the highlight, click a surface.")));
    }

    private void turnEnvironment(float degrees) {
        document.editScene(
                "Turn the environment",
                scene -> scene.withEnvironment(scene.environment().withRotationDegrees((float)
                        Math.IEEEremainder(scene.environment().rotationDegrees() + degrees, 360))));
    }

    private void zoom(double factor) {
        model.setCamera(CameraMoves.zoom(model.camera(), factor));
    }

    private void endStroke() {
        if (stroke != null) {
            stroke.release();
            stroke = null;
        }
    }
}
