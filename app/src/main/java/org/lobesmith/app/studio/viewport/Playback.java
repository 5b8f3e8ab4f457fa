package org.lobesmith.app.studio.viewport;

import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.Tips;

/** Plays, pauses and scrubs the scene's time, while there is an emitter that moves. */
final class Playback implements AutoCloseable {
    private static final double LOOP_SECONDS = 60;

    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final DoubleProperty time;
    private final HBox controls = new HBox(2);
    private final AnimationTimer clock = new AnimationTimer() {
        @Override
        public void handle(long now) {
            time.set((startSeconds + (System.nanoTime() - startNanos) / 1e9) % LOOP_SECONDS);
        }
    };
    private double startSeconds;
    private long startNanos;

    Playback(Editor editor, DoubleProperty time) {
        this.time = time;
        ObservableValue<Boolean> still = editor.document()
                .projectProperty()
                .map(project ->
                        project.scene().emitters().stream().noneMatch(emitter -> emitter.lifetimeSeconds() > 0));
        ButtonBase play = editor.commands()
                .add(
                        Commands.Group.VIEW_PICTURE,
                        Command.toggle("Play particles", playing).shortcut("K").disabledWhen(still))
                .button("mdi2p-play");
        NumberField scrubber = new NumberField(0, LOOP_SECONDS, 0);
        scrubber.setId("time");
        scrubber.setUnit(" s");
        scrubber.setDecimals(2);
        scrubber.setPrefix("Time");
        Tips.set(scrubber, "Drag to scrub the particles");
        scrubber.onEdit(seconds -> {
            playing.set(false);
            time.set(seconds);
        });
        time.subscribe(seconds -> scrubber.setValue(seconds.doubleValue()));
        controls.getChildren().addAll(play, scrubber);
        controls.setAlignment(Pos.CENTER_LEFT);
        controls.managedProperty().bind(controls.visibleProperty());
        still.subscribe(isStill -> {
            controls.setVisible(!isStill);
            playing.set(playing.get() && !isStill);
        });
        editor.document().generationProperty().subscribe((before, after) -> playing.set(false));
        playing.subscribe(on -> {
            ((FontIcon) play.getGraphic()).setIconLiteral(on ? "mdi2p-pause" : "mdi2p-play");
            startSeconds = time.get();
            startNanos = System.nanoTime();
            if (on) {
                clock.start();
            } else {
                clock.stop();
            }
        });
    }

    Node view() {
        return controls;
    }

    @Override
    public void close() {
        playing.set(false);
    }
}
